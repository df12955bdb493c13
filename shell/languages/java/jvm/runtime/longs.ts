// Arithmetic on longs. Most are small, and a number is several times faster than a BigInt.
import type { Long } from "../values.ts";

const LIMIT = 2 ** 53;
const WORD = 2 ** 32;
const POWERS = Float64Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);

export function toLong(value: bigint): Long {
  const wrapped = BigInt.asIntN(64, value);
  return wrapped >= -0x20000000000000n && wrapped < 0x20000000000000n ? Number(wrapped) : wrapped;
}

/** A result at the limit itself may have been rounded to it. */
const isExact = (result: number): boolean => result < LIMIT && result > -LIMIT;

const high = (value: number): number => Math.floor(value / WORD);
const joined = (upper: number, lower: number): number => upper * WORD + (lower >>> 0);
const areInts = (a: number, b: number): boolean => (a | 0) === a && (b | 0) === b;

export function add(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a + b)) return a + b;
  return toLong(BigInt(a) + BigInt(b));
}

export function subtract(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a - b)) return a - b;
  return toLong(BigInt(a) - BigInt(b));
}

export function negate(a: Long): Long {
  return subtract(0, a);
}

// Adding 0 turns -0 into 0.
export function multiply(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a * b)) return a * b + 0;
  return toLong(BigInt(a) * BigInt(b));
}

export function divide(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a)) return Math.trunc(a / b) + 0;
  return toLong(BigInt(a) / BigInt(b));
}

export function remainder(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number") return (a % b) + 0;
  return toLong(BigInt(a) % BigInt(b));
}

export function and(a: Long, b: Long): Long {
  if (typeof a !== "number" || typeof b !== "number") return toLong(BigInt(a) & BigInt(b));
  return areInts(a, b) ? a & b : joined(high(a) & high(b), a & b);
}

export function or(a: Long, b: Long): Long {
  if (typeof a !== "number" || typeof b !== "number") return toLong(BigInt(a) | BigInt(b));
  return areInts(a, b) ? a | b : joined(high(a) | high(b), a | b);
}

export function xor(a: Long, b: Long): Long {
  if (typeof a !== "number" || typeof b !== "number") return toLong(BigInt(a) ^ BigInt(b));
  return areInts(a, b) ? a ^ b : joined(high(a) ^ high(b), a ^ b);
}

export function shiftLeft(a: Long, count: number): Long {
  return multiply(a, (count & 63) < 53 ? (POWERS[count & 63] as number) : 1n << BigInt(count & 63));
}

export function shiftRight(a: Long, count: number): Long {
  if (typeof a === "number") return Math.floor(a / (POWERS[count & 63] as number));
  return toLong(a >> BigInt(count & 63));
}

export function shiftRightUnsigned(a: Long, count: number): Long {
  if (a >= 0) return shiftRight(a, count);
  return toLong(BigInt.asUintN(64, BigInt(a)) >> BigInt(count & 63));
}

export function toInt(a: Long): number {
  return typeof a === "number" ? a | 0 : Number(BigInt.asIntN(32, a));
}

/**
 * Going through a double could round twice, so the bits that it would drop are folded into one
 * sticky bit.
 */
export function toFloat(a: Long): number {
  if (typeof a === "number") return Math.fround(a);
  const dropped = a & 0xfffn;
  return Math.fround(Number(dropped === 0n ? a : a - dropped + 0x800n));
}

export function fromDouble(value: number): Long {
  if (isExact(value)) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) return 0;
  return value >= 2 ** 63 ? 0x7fffffffffffffffn : toLong(BigInt(Math.max(value, -(2 ** 63))));
}
