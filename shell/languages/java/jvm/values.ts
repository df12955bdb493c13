// How Java's values are held. A boolean, byte, char, short, int, float or double is a number.
// biome-ignore lint/suspicious/noImportCycles: An object has a class, and a class holds objects.
import type { JavaClass } from "./linking/java-class.ts";

/** A number from -2^53 up to 2^53, and a BigInt beyond, so each value has one form. */
export type Long = number | bigint;

/** Its fields are properties, under their own names where they are the library's. */
export interface Instance {
  $class: JavaClass;
  /** The last census of the heap that came upon it. */
  $counted: number;
  [field: string]: unknown;
}

export type PrimitiveArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

/** One of longs or of references is a plain array. */
export type JavaArray = (PrimitiveArray | Value[]) & { $class: JavaClass };

export type JavaObject = Instance | JavaArray;
export type Value = Long | JavaObject | null;

/** A method as it is called: its receiver, if it has one, comes first. */
export type Code = (...values: Value[]) => Value;

/** Something that a real JVM can do and this one cannot. No program can catch it. */
export class Unsupported extends Error {}

export function isJavaObject(thing: unknown): thing is JavaObject {
  return typeof thing === "object" && thing !== null && "$class" in thing;
}

export function isArray(object: JavaObject): object is JavaArray {
  return object.$class.component !== null;
}
