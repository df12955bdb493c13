// Makes, fills and copies arrays, with the checks of a JVM.
import { asInSource, dotted, isPrimitive } from "../class-files/descriptors.ts";
import type { JavaClass } from "../linking/java-class.ts";
import {
  isArray,
  type JavaArray,
  type JavaObject,
  type PrimitiveArray,
  type Value,
} from "../values.ts";
import { reserve } from "./heap.ts";
import { exception } from "./initialisation.ts";
import { spendOn } from "./meter.ts";
import { asArray, bytesOfArray, TYPED_ARRAYS, type TypedArrayClass } from "./objects.ts";

/** Below this length a loop beats a call of the engine's own. */
const SHORT = 32;

/**
 * Arrays of these sizes in bytes share a buffer, since one of their own takes twenty times as long
 * to make.
 */
const SHARED = { least: 65, most: 1024 };
const SLAB_BYTES = 8192;

let slab = new ArrayBuffer(SLAB_BYTES);
let slabUsed = 0;

/** Copying from this is faster than filling. */
const NULLS = new Array<Value>(SHARED.most).fill(null);

function checkLength(length: number): void {
  if (length < 0) throw exception("NegativeArraySizeException", String(length));
}

/** Gives the length, once there is room for such an array. */
export function admitted(length: number, bytesEach: number): number {
  checkLength(length);
  reserve(16 + length * bytesEach, 1);
  spendOn(length);
  return length;
}

export function typedArray(Typed: TypedArrayClass, length: number): PrimitiveArray {
  const bytes = length * Typed.BYTES_PER_ELEMENT;
  if (bytes < SHARED.least || bytes > SHARED.most) return new Typed(length);
  if (slabUsed + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const array = new Typed(slab, slabUsed, length);
  slabUsed += (bytes + 7) & ~7;
  return array;
}

export function filledArray(type: JavaClass, length: number, zero: 0 | null): JavaArray {
  const isShort = zero === null && length <= NULLS.length;
  return asArray(type, isShort ? NULLS.slice(0, length) : new Array<Value>(length).fill(zero));
}

function zeroed(type: JavaClass, [length = 0, ...inner]: number[]): JavaArray {
  const Typed = TYPED_ARRAYS[type.name];
  if (Typed) return typedArray(Typed, length) as JavaArray;
  const array = filledArray(type, length, type.name === "[J" ? 0 : null);
  for (let index = 0; inner.length > 0 && index < length; index++)
    array[index] = zeroed(type.component as JavaClass, inner);
  return array;
}

/** With a length for each of its first dimensions. */
export function newArray(type: JavaClass, ...lengths: number[]): JavaArray {
  let [level, count, bytes, arrays] = [type, 1, 0, 0];
  for (const length of lengths) {
    checkLength(length);
    bytes += count * bytesOfArray(level, length);
    arrays += count;
    count *= length;
    level = level.component as JavaClass;
  }
  reserve(bytes, arrays);
  spendOn(count);
  return zeroed(type, lengths);
}

export function cloneArray(array: JavaArray): JavaArray {
  reserve(bytesOfArray(array.$class, array.length), 1);
  spendOn(array.length);
  return Array.isArray(array) ? asArray(array.$class, array.slice()) : (array.slice() as JavaArray);
}

export function canHold(array: JavaArray, element: JavaObject | null): boolean {
  const wanted = array.$class.component as JavaClass;
  if (element === null || wanted.parent === null || element.$class === wanted) return true;
  return element.$class.isSubtypeOf(wanted);
}

function described({ $class: { name }, length }: JavaArray, withLength = true): string {
  const element = isPrimitive(name.slice(1)) ? asInSource(name.slice(1)) : "object array";
  return `${element}[${withLength ? length : ""}]`;
}

function checkTypes(from: JavaObject, to: JavaObject): void {
  const refuse = (why: string) => exception("ArrayStoreException", `arraycopy: ${why}`);
  if (!isArray(from)) throw refuse(`source type ${dotted(from.$class.name)} is not an array`);
  if (!isArray(to)) throw refuse(`destination type ${dotted(to.$class.name)} is not an array`);
  const [source, target] = [described(from, false), described(to, false)];
  if (source !== target) throw refuse(`type mismatch: can not copy ${source} into ${target}`);
}

function faultOfRange(from: JavaArray, start: number, to: JavaArray, at: number, count: number) {
  const outside = (index: string, array: JavaArray) =>
    `${index} out of bounds for ${described(array)}`;
  if (start < 0) return outside(`source index ${start}`, from);
  if (at < 0) return outside(`destination index ${at}`, to);
  if (count < 0) return `length ${count} is negative`;
  return start + count > from.length
    ? outside(`last source index ${start + count}`, from)
    : outside(`last destination index ${at + count}`, to);
}

function copyEachChecked(from: JavaArray, start: number, to: JavaArray, at: number, count: number) {
  for (let index = 0; index < count; index++) {
    const element = from[start + index] as JavaObject | null;
    if (!canHold(to, element)) {
      const [source, target] = [asInSource(from.$class.name), asInSource(to.$class.name.slice(1))];
      throw exception(
        "ArrayStoreException",
        `arraycopy: element type mismatch: can not cast one of the elements of ${source} to the type of the destination array, ${target}`,
      );
    }
    to[at + index] = element;
  }
}

/** System.arraycopy */
export function copyArray(
  from: JavaArray | null,
  start: number,
  to: JavaArray | null,
  at: number,
  count: number,
): void {
  if (from === null || to === null) throw exception("NullPointerException");
  const isAlike = from.$class === to.$class && from.$class.component !== null;
  if (!isAlike) checkTypes(from, to);
  if ((start | at | count) < 0 || start + count > from.length || at + count > to.length) {
    const message = `arraycopy: ${faultOfRange(from, start, to, at, count)}`;
    throw exception("ArrayIndexOutOfBoundsException", message);
  }
  spendOn(count);
  if (!isAlike && !from.$class.isSubtypeOf(to.$class)) copyEachChecked(from, start, to, at, count);
  else if (Array.isArray(from) || Array.isArray(to)) copyPlain(from, start, to, at, count);
  else if (count > SHORT) to.set(from.subarray(start, start + count), at);
  else if (at > start) while (count-- > 0) to[at + count] = from[start + count] as number;
  else for (let index = 0; index < count; index++) to[at + index] = from[start + index] as number;
}

/** Its loops are apart from those for typed arrays, since an engine tunes a loop to what it sees. */
function copyPlain(from: JavaArray, start: number, to: JavaArray, at: number, count: number) {
  if (at > start) while (count-- > 0) to[at + count] = from[start + count] as Value;
  else for (let index = 0; index < count; index++) to[at + index] = from[start + index] as Value;
}
