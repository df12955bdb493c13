// Initialises classes when they are first used (JVM specification, 5.5), and calls into Java from
// here. All that a run leaves behind is in static fields, so undoing this gives a fresh JVM.
import { ACCESS } from "../class-files/class-file.ts";
import type { Constant } from "../class-files/constant-pool.ts";
import { dotted, STRING, zeroOf } from "../class-files/descriptors.ts";
import { type JavaClass, selectorOf } from "../linking/java-class.ts";
import { classNamed, methodNamed } from "../linking/loader.ts";
import { type Code, type Instance, isJavaObject, Unsupported, type Value } from "../values.ts";
import { depth, unwindTo } from "./call-stack.ts";
import { toLong } from "./longs.ts";
import { makerOf } from "./objects.ts";
import { javaString, literal } from "./strings.ts";

const begun = new Set<JavaClass>();

export function constantValue(constant: Constant): Value {
  if (constant.kind === "string") return literal(constant.text);
  if (constant.kind === "long") return toLong(constant.value);
  if ("value" in constant) return constant.value;
  throw new Unsupported(`a constant of the kind ${constant.kind}`);
}

/** A class's interfaces are initialised with it only where they have default methods. */
function initialisedFirst(type: JavaClass): JavaClass[] {
  if (type.is(ACCESS.interface) || !type.parent) return [];
  const hasDefaults = (above: JavaClass) =>
    above.is(ACCESS.interface) &&
    !type.parent?.ancestors.has(above) &&
    [...above.methods.values()].some((method) => !method.is(ACCESS.abstract | ACCESS.static));
  return [type.parent, ...[...type.ancestors].filter(hasDefaults).reverse()];
}

const prerequisites = new WeakMap<JavaClass, JavaClass[]>();

export function initialise(type: JavaClass): JavaClass {
  if (type.ready) return type;
  if (begun.has(type))
    throw exception("NoClassDefFoundError", `Could not initialize class ${dotted(type.name)}`);
  begun.add(type);
  type.ready = true;
  for (const { property, value } of type.staticFields) {
    if (value) type.statics[property] = constantValue(value);
  }
  if (!prerequisites.has(type)) prerequisites.set(type, initialisedFirst(type));

  const outer = depth();
  try {
    prerequisites.get(type)?.forEach(initialise);
    type.methods.get("<clinit>()V")?.run();
    return type;
  } catch (cause) {
    type.ready = false;
    if (!isJavaObject(cause)) throw cause;
    // On a real JVM the library's classes never fail so.
    if (!type.isProgram) throw new Unsupported(dotted(type.name), { cause });
    unwindTo(outer);
    if (cause.$class.isSubtypeOf(classNamed("java/lang/Error"))) throw cause;
    throw construct("java/lang/ExceptionInInitializerError", "Ljava/lang/Throwable;", cause);
  }
}

export function staticValues(): Value[] {
  return [...begun].flatMap(({ statics }) => Object.values(statics));
}

export function uninitialiseAll(): void {
  for (const type of begun) {
    type.ready = false;
    for (const { property, descriptor } of type.staticFields)
      type.statics[property] = zeroOf(descriptor);
  }
  begun.clear();
}

/** No constructor has run on it. */
export function allocate(className: string): Instance {
  return new (makerOf(initialise(classNamed(className))))();
}

/** `parameters` are the descriptors of the constructor's. */
export function construct(className: string, parameters: string, ...values: Value[]): Instance {
  const object = allocate(className);
  methodNamed(className, `<init>(${parameters})V`).run(object, ...values);
  return object;
}

export function callStatic(className: string, key: string, ...values: Value[]): Value {
  const method = methodNamed(className, key);
  initialise(method.owner);
  return method.run(...values);
}

export function callVirtual(receiver: Instance, key: string, ...values: Value[]): Value {
  return (receiver[selectorOf(key)] as Code)(receiver, ...values);
}

/** A name without a package is of java.lang. */
export function exception(name: string, message: string | null = null): Instance {
  const className = name.includes("/") ? name : `java/lang/${name}`;
  return construct(className, STRING, message === null ? null : javaString(message));
}
