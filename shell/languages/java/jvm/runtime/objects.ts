// Makes objects and arrays. An object's prototype has its class, its brands and its virtual methods.
import { bytesOf, zeroOf } from "../class-files/descriptors.ts";
import { type JavaClass, type Method, selectorOf } from "../linking/java-class.ts";
import { classNamed } from "../linking/loader.ts";
import type { Instance, JavaArray, JavaObject, PrimitiveArray, Value } from "../values.ts";
import { meter } from "./meter.ts";
import { Script } from "./script.ts";

export interface TypedArrayClass {
  BYTES_PER_ELEMENT: number;
  new (length: number): PrimitiveArray;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): PrimitiveArray;
}

export const TYPED_ARRAYS: Record<string, TypedArrayClass> = {
  "[Z": Uint8Array,
  "[B": Int8Array,
  "[C": Uint16Array,
  "[S": Int16Array,
  "[I": Int32Array,
  "[F": Float32Array,
  "[D": Float64Array,
};

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** Sizes are those in a real JVM, which is what a judge counts. */
export function bytesOfInstance({ instanceFields }: JavaClass): number {
  return aligned(instanceFields.reduce((sum, { descriptor }) => sum + bytesOf(descriptor), 12));
}

export function bytesOfArray({ name }: JavaClass, length: number): number {
  return aligned(16 + length * bytesOf(name.slice(1)));
}

function define(prototype: object, property: string, value: unknown): void {
  Object.defineProperty(prototype, property, { value, writable: true, configurable: true });
}

function install(prototype: object, selector: string, method: Method): void {
  define(prototype, selector, (...values: Value[]) => {
    const code = method.implemented();
    define(prototype, selector, code);
    return code(...values);
  });
}

/** Adds the class, the brands and the virtual methods that the prototype of `inherited` lacks. */
function setUpPrototype(prototype: object, type: JavaClass, inherited: JavaClass | null): void {
  define(prototype, "$class", type);
  for (const ancestor of type.ancestors) {
    if (!inherited?.ancestors.has(ancestor)) define(prototype, ancestor.brand, true);
  }
  for (const [key, method] of type.virtuals) {
    if (inherited?.virtuals.get(key) !== method) install(prototype, selectorOf(key), method);
  }
}

/** Arrays are objects too. A plain one has its own class in place of the prototype's. */
export function setUpArrayPrototypes(): void {
  for (const [name, { prototype }] of Object.entries({ ...TYPED_ARRAYS, "[J": Array }))
    setUpPrototype(prototype, classNamed(name), null);
}

/** `new` on it gives an object whose fields are zero. */
export function makerOf(type: JavaClass): new () => Instance {
  if (type.maker) return type.maker;
  const script = new Script();
  const fields = type.instanceFields.map(
    ({ property, descriptor }) => `this.${property}=${zeroOf(descriptor)};`,
  );
  const charge = `${script.refer(meter)}.room-=${bytesOfInstance(type)}`;
  const maker = script.evaluate<new () => Instance>(
    `function(){this.$counted=0;${fields.join("")}${charge}}`,
  );
  maker.prototype = Object.create(type.parent && makerOf(type.parent).prototype);
  setUpPrototype(maker.prototype, type, type.parent);
  type.maker = maker;
  return maker;
}

export function asArray(type: JavaClass, elements: Value[]): JavaArray {
  const array = elements as JavaArray;
  array.$class = type;
  return array;
}

let hashes = new WeakMap<JavaObject, number>();
let lastHash = 1;

/** It is the same in every run, so that a verdict can be repeated. */
export function identityHash(object: JavaObject): number {
  if (!hashes.has(object)) {
    lastHash = (lastHash * 48271) % 0x7fffffff;
    hashes.set(object, lastHash);
  }
  return hashes.get(object) as number;
}

export function forgetHashes(): void {
  hashes = new WeakMap();
  lastHash = 1;
}
