// A class once it is linked to its parent and its interfaces: its members, and how they are found.
import { ACCESS, type ClassFile, type Declaration } from "../class-files/class-file.ts";
import { packageOf, zeroOf } from "../class-files/descriptors.ts";
// biome-ignore lint/suspicious/noImportCycles: An object has a class, and a class holds objects.
import type { Code, Instance, Value } from "../values.ts";

export interface Field extends Declaration {
  owner: JavaClass;
  /** Of its objects, or of its class's `statics`. */
  property: string;
}

const selectors = new Map<string, string>();

/** The property under which objects have a virtual method. */
export function selectorOf(key: string): string {
  if (!selectors.has(key)) selectors.set(key, `$m${selectors.size}`);
  return selectors.get(key) as string;
}

export type Implementer = (method: Method) => Code;

export class Method {
  readonly owner: JavaClass;
  readonly declaration: Declaration;
  /** Its name and its descriptor. */
  readonly key: string;

  /** The first call translates the method, and puts the result in the place of this function. */
  run: Code = (...values) => this.implemented()(...values);
  #code: Code | undefined;

  constructor(owner: JavaClass, declaration: Declaration) {
    this.owner = owner;
    this.declaration = declaration;
    this.key = declaration.name + declaration.descriptor;
  }

  is(access: number): boolean {
    return (this.declaration.access & access) !== 0;
  }

  get isVirtual(): boolean {
    return !this.is(ACCESS.static | ACCESS.private) && !this.key.startsWith("<");
  }

  /** Only its own package can override a method that is neither public nor protected. */
  get virtualKey(): string {
    return this.is(ACCESS.public | ACCESS.protected) ? this.key : this.keyInPackage;
  }

  get keyInPackage(): string {
    return `${packageOf(this.owner.name)} ${this.key}`;
  }

  implemented(): Code {
    this.#code ??= this.owner.implement(this);
    this.run = this.#code;
    return this.#code;
  }
}

export interface Links {
  parent: JavaClass | null;
  interfaces: JavaClass[];
  /** Of an array. */
  component?: JavaClass;
  /** It is the student's, and not the library's. */
  isProgram?: boolean;
  implement: Implementer;
}

let classesMade = 0;

export class JavaClass {
  readonly name: string;
  readonly file: ClassFile;
  readonly parent: JavaClass | null;
  readonly interfaces: JavaClass[];
  readonly component: JavaClass | null;
  readonly isProgram: boolean;
  readonly implement: Implementer;

  /** Itself, and all that it extends or implements. */
  readonly ancestors: Set<JavaClass>;
  /** The property that is true for each of its objects. */
  readonly brand = `$is${classesMade++}`;

  readonly methods = new Map<string, Method>();
  readonly staticFields: Field[] = [];
  /** Those of its parent come first. */
  readonly instanceFields: Field[];
  readonly statics: Record<string, Value>;

  /** Its initialisation has begun in this run, and has not failed. */
  ready = false;
  /** Kept by objects.ts. */
  maker: (new () => Instance) | null = null;

  #virtuals: Map<string, Method> | undefined;

  constructor(file: ClassFile, { parent, interfaces, component, isProgram, implement }: Links) {
    this.name = file.name;
    this.file = file;
    this.parent = parent;
    this.interfaces = interfaces;
    this.component = component ?? null;
    this.isProgram = isProgram ?? false;
    this.implement = implement;
    const above = parent ? [parent, ...interfaces] : interfaces;
    this.ancestors = new Set([this, ...above.flatMap(({ ancestors }) => [...ancestors])]);

    this.instanceFields = [...(parent?.instanceFields ?? [])];
    for (const declaration of file.fields) this.#addField(declaration);
    this.statics = Object.fromEntries(
      this.staticFields.map(({ property, descriptor }) => [property, zeroOf(descriptor)]),
    );
    for (const declaration of file.methods) {
      const method = new Method(this, declaration);
      this.methods.set(method.key, method);
    }
  }

  is(access: number): boolean {
    return (this.file.access & access) !== 0;
  }

  isSubtypeOf(other: JavaClass): boolean {
    if (this.ancestors.has(other)) return true;
    return Boolean(other.component && this.component?.isSubtypeOf(other.component));
  }

  findField(name: string): Field | undefined {
    const isWanted = (field: Field) => field.name === name && field.owner === this;
    let field = this.staticFields.find(isWanted) ?? this.instanceFields.find(isWanted);
    for (const above of [...this.interfaces, this.parent]) field ??= above?.findField(name);
    return field;
  }

  /** As an instruction that names this class resolves it. */
  findMethod(key: string): Method | undefined {
    for (let type: JavaClass | null = this; type; type = type.parent) {
      const method = type.methods.get(key);
      if (method) return method;
    }
    return this.virtuals.get(key);
  }

  /** What a virtual call runs for its objects, by the virtual key. */
  get virtuals(): Map<string, Method> {
    this.#virtuals ??= this.#gatherVirtuals();
    return this.#virtuals;
  }

  /** No name of the student's goes into generated code. */
  #addField(declaration: Declaration): void {
    const fields = declaration.access & ACCESS.static ? this.staticFields : this.instanceFields;
    const isNumbered = this.isProgram || fields.some(({ name }) => name === declaration.name);
    const property = isNumbered ? `$${fields.length}` : declaration.name;
    fields.push({ ...declaration, owner: this, property });
  }

  #gatherVirtuals(): Map<string, Method> {
    const virtuals = new Map(this.parent?.virtuals);
    for (const type of this.ancestors) {
      if (this.parent?.ancestors.has(type)) continue;
      for (const method of type.methods.values()) {
        if (!method.isVirtual) continue;
        if (type !== this && !prevails(method, virtuals.get(method.key))) continue;
        virtuals.set(method.virtualKey, method);
        if (virtuals.has(method.keyInPackage)) virtuals.set(method.keyInPackage, method);
      }
    }
    return virtuals;
  }
}

/** A class's own method comes before an interface's, and the more specific interface first. */
function prevails(offered: Method, held: Method | undefined): boolean {
  if (!held) return true;
  if (!held.owner.is(ACCESS.interface) || held.owner.ancestors.has(offered.owner)) return false;
  return held.is(ACCESS.abstract) || offered.owner.ancestors.has(held.owner);
}
