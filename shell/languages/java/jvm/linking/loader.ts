// Finds classes by their names. There is one JVM to a worker, and this holds its classes.
import { ACCESS, type ClassFile, readClassFile } from "../class-files/class-file.ts";
import { classNameOf, descriptorOf, dotted, PRIMITIVES } from "../class-files/descriptors.ts";
import { Unsupported } from "../values.ts";
import { type Field, type Implementer, JavaClass, type Method } from "./java-class.ts";

/** By their classes' names, such as "java/util/List". */
export type ClassFiles = Map<string, Uint8Array>;

const classes = new Map<string, JavaClass>();
let library: ClassFiles = new Map();
let program: ClassFiles = new Map();
let implement: Implementer;

export function useLibrary(files: ClassFiles, implementer: Implementer): void {
  library = files;
  implement = implementer;
}

/** It takes the place of the program before. The library's translated code is kept. */
export function useProgram(files: ClassFiles): void {
  program = files;
  for (const [name, type] of classes) {
    if (type.isProgram) classes.delete(name);
  }
}

/** A class of the program's in a package of the JDK's could pass for one of the library's. */
export function requireOwnNames(): void {
  for (const name of program.keys()) {
    if (library.has(name) || /^(javax?|jdk|sun)\/.+\//.test(name))
      throw new Unsupported(dotted(name));
  }
}

function link(file: ClassFile, isProgram: boolean, component?: JavaClass): JavaClass {
  const parent = file.parent === null ? null : classNamed(file.parent);
  const interfaces = file.interfaces.map(classNamed);
  return new JavaClass(file, { parent, interfaces, component, isProgram, implement });
}

/** For a class that is made at run time. */
export function define(file: ClassFile, isProgram: boolean): JavaClass {
  const type = link(file, isProgram);
  classes.set(type.name, type);
  return type;
}

/** Of a class that no file declares. */
export function bareFile(name: string, parts: Partial<ClassFile>): ClassFile {
  const access = ACCESS.public | ACCESS.final | ACCESS.abstract;
  return { access, name, parent: null, interfaces: [], fields: [], methods: [], ...parts };
}

function load(name: string): JavaClass {
  if (name.startsWith("[")) {
    const component = classOfType(name.slice(1));
    const interfaces = ["java/lang/Cloneable", "java/io/Serializable"];
    const file = bareFile(name, { parent: "java/lang/Object", interfaces });
    return link(file, component.isProgram, component);
  }
  const contents = library.get(name) ?? program.get(name);
  if (!contents) throw new Unsupported(dotted(name));
  return link(readClassFile(contents), !library.has(name));
}

export function programClasses(): JavaClass[] {
  return [...classes.values()].filter(({ isProgram }) => isProgram);
}

export function isKnown(name: string): boolean {
  return name.startsWith("[") || library.has(name) || program.has(name);
}

export function classNamed(name: string): JavaClass {
  let type = classes.get(name);
  if (!type) {
    type = load(name);
    classes.set(name, type);
  }
  return type;
}

const primitives = new Map(
  Object.entries(PRIMITIVES).map(([type, { name }]) => [type, link(bareFile(name, {}), false)]),
);

export function classOfType(type: string): JavaClass {
  return primitives.get(type) ?? classNamed(classNameOf(type));
}

/** The descriptor of a class, which may stand for a primitive type. */
export function typeOf(type: JavaClass): string {
  return [...primitives].find(([, each]) => each === type)?.[0] ?? descriptorOf(type.name);
}

export function arrayOf(component: JavaClass): JavaClass {
  return classNamed(`[${typeOf(component)}`);
}

export function methodNamed(owner: string, key: string): Method {
  const method = classNamed(owner).findMethod(key);
  if (!method) throw new Unsupported(`${dotted(owner)}.${key}`);
  return method;
}

export function fieldNamed(owner: string, name: string): Field {
  const field = classNamed(owner).findField(name);
  if (!field) throw new Unsupported(`${dotted(owner)}.${name}`);
  return field;
}
