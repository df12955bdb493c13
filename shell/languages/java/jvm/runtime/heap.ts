// Keeps a run within its memory. A browser does not tell what is in use, so once a program has
// allocated more than it may hold, what it can still reach is counted.
import type { JavaClass } from "../linking/java-class.ts";
import { isArray, type JavaArray, type JavaObject, type Value } from "../values.ts";
import { meter } from "./meter.ts";
import { bytesOfArray, bytesOfInstance } from "./objects.ts";

/** What a browser spends on an array beyond what a JVM does. */
export const ARRAY_OVERHEAD = 160;

/** Beyond this a browser may end the whole page. */
const MOST_IN_BROWSER = 1.5 * 2 ** 30;

/** Allocations are counted in a small integer, which engines handle fastest. */
const MOST_ROOM = 2 ** 30 - 1;

/** Near the limit, each census waits for at least this share of it to be allocated. */
const LEAST_ROOM = 1 / 16;

/** Thrown past every handler. The limit is the judge's, or else the browser's. */
export class HeapFull {
  readonly isJudgesLimit: boolean;

  constructor(isJudgesLimit: boolean) {
    this.isJudgesLimit = isJudgesLimit;
  }
}

export interface Size {
  bytes: number;
  arrays: number;
}

let limit = Infinity;
let findRoots: () => Value[] = () => [];
let censuses = 0;

export function limitHeap(bytes: number, roots: () => Value[]): void {
  limit = bytes;
  findRoots = roots;
  meter.room = Math.min(bytes, MOST_ROOM);
}

function sizeOfReachable(roots: Value[]): Size {
  const census = ++censuses;
  const arrays = new Set<JavaArray>();
  const sizes = new Map<JavaClass, number>();
  const waiting: JavaObject[] = [];
  const reach = (value: unknown) => {
    if (typeof value !== "object" || value === null) return;
    const object = value as JavaObject;
    if (isArray(object) ? arrays.has(object) : object.$counted === census) return;
    if (isArray(object)) arrays.add(object);
    else object.$counted = census;
    waiting.push(object);
  };

  let bytes = 0;
  roots.forEach(reach);
  for (let object = waiting.pop(); object; object = waiting.pop()) {
    const type = object.$class;
    if (isArray(object)) {
      bytes += bytesOfArray(type, object.length);
      if (Array.isArray(object)) object.forEach(reach);
    } else {
      if (!sizes.has(type)) sizes.set(type, bytesOfInstance(type));
      bytes += sizes.get(type) as number;
      for (const { property } of type.instanceFields) reach(object[property]);
    }
  }
  return { bytes, arrays: arrays.size };
}

/** Gives the bytes in use, with those that are `coming`, or throws if they are too many. */
export function takeCensus(coming: Size = { bytes: 0, arrays: 0 }): number {
  if (limit === Infinity) {
    meter.room = MOST_ROOM;
    return 0;
  }
  const held = sizeOfReachable(findRoots());
  const bytes = held.bytes + coming.bytes;
  const inBrowser = bytes + (held.arrays + coming.arrays) * ARRAY_OVERHEAD;
  if (bytes > limit || inBrowser > MOST_IN_BROWSER) throw new HeapFull(bytes > limit);
  const room = Math.min(limit - bytes, MOST_IN_BROWSER - inBrowser, MOST_ROOM);
  meter.room = Math.floor(Math.max(room, limit * LEAST_ROOM));
  return bytes;
}

/** Before arrays are made. */
export function reserve(bytes: number, arrays: number): void {
  const cost = bytes + arrays * ARRAY_OVERHEAD;
  if (cost > meter.room) takeCensus({ bytes, arrays });
  else meter.room = (meter.room - cost) | 0;
}
