// The program's own calls, for stack traces. The library's are left out, and so cost nothing.
import type { Variable } from "../class-files/class-file.ts";
import type { Method } from "../linking/java-class.ts";
import type { Value } from "../values.ts";

export interface Place {
  method: Method;
  line: number;
  /** What the method's variables were last given outside a loop, by their slots. */
  held: Value[];
}

export const MOST_CALLS = 2 ** 20;

/** The count of calls, and then the place that each has reached, from the outermost on. */
export const calls = new Int32Array(MOST_CALLS + 2);

const places: Place[] = [];

export function numberOf(place: Place): number {
  return places.push(place) - 1;
}

export function forgetPlaces(): void {
  places.length = 0;
}

/** Keeps the objects of one run from outliving it. */
export function dropHeldValues(): void {
  for (const { held } of places) held.fill(null);
}

export function depth(): number {
  return calls[0] as number;
}

export function unwindTo(outer: number): void {
  calls[0] = outer;
}

/** From the innermost call on. */
export function currentPlaces(most: number): Place[] {
  const numbers = calls.slice(Math.max(depth() - most, 0) + 1, depth() + 1).reverse();
  return Array.from(numbers, (number) => places[number] as Place);
}

export function runningMethods(): Set<Method> {
  const numbers = new Set(calls.subarray(1, depth() + 1));
  return new Set(Array.from(numbers, (number) => (places[number] as Place).method));
}

/** Sees each call and line of the program. Only code translated while there is one reports to it. */
export interface Observer {
  enter(depth: number): void;
  line(depth: number, line: number, variables: Variable[], ...values: Value[]): void;
  /** `type` is the descriptor of the value. */
  leave(depth: number, type: string, value?: Value): void;
}

export const observed: { by: Observer | null } = { by: null };
