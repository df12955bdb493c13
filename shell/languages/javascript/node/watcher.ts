// The other end of the probes that ../probes.ts puts in.
import {
  type Call,
  type Cell,
  MOST_PARTS,
  Recorder,
  type Variables,
} from "../../recording/recorder.ts";
import { FIRST_CELLS, LONGEST_TEXT, type TraceWriter } from "../../recording/trace.ts";

type Getters = () => Record<string, () => unknown>;

const DEEPEST_PART = 3;

/** Nothing for a value with parts. */
function asCell(value: unknown): Cell | undefined {
  if (typeof value === "string") return `"${value.slice(0, LONGEST_TEXT)}"`;
  if (value === null || value === undefined) return String(value);
  return /^(number|bigint|boolean)$/.test(typeof value) ? (value as Cell) : undefined;
}

function addItems(
  into: Variables,
  name: string,
  items: ArrayLike<unknown>,
  length: number,
  depth: number,
): void {
  const first = Array.from({ length: Math.min(length, MOST_PARTS) }, (_, index) => items[index]);
  if (first.every((item) => asCell(item) !== undefined))
    into.set(name, {
      length,
      isArray: items.length === length,
      at: (index) => asCell(items[index]) ?? "_",
    });
  else for (const [index, item] of first.entries()) add(into, `${name}[${index}]`, item, depth + 1);
}

/** A map from small numbers to numbers is shown as an array. */
function addEntries(
  into: Variables,
  name: string,
  entries: [unknown, unknown][],
  isMap: boolean,
  depth: number,
): void {
  const isIndex = (key: unknown) =>
    (isMap ? Number.isInteger(key) : true) && /^\d+$/.test(String(key));
  if (entries.length === 0) {
    into.set(name, "{}");
    return;
  }
  if (entries.every(([key, value]) => isIndex(key) && asCell(value) !== undefined)) {
    const cells: (Cell | undefined)[] = [];
    for (const [key, value] of entries)
      if (Number(key) < FIRST_CELLS) cells[Number(key)] = asCell(value);
    into.set(name, { length: cells.length, isArray: false, at: (index) => cells[index] ?? "_" });
    return;
  }
  for (const [key, value] of entries.slice(0, MOST_PARTS))
    add(into, isMap ? `${name}[${asCell(key) ?? "_"}]` : `${name}.${key}`, value, depth + 1);
}

function firstOf<Item>(items: Iterable<Item>): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === FIRST_CELLS) break;
  return first;
}

/** It runs none of the program's own code. */
function add(into: Variables, name: string, value: unknown, depth = 0): void {
  const cell = asCell(value);
  if (cell !== undefined) into.set(name, cell);
  if (typeof value !== "object" || value === null || depth > DEEPEST_PART) return;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as ArrayLike<unknown>;
    addItems(into, name, items, items.length, depth);
  } else if (value instanceof Set) addItems(into, name, firstOf(value), value.size, depth);
  else if (value instanceof Map) addEntries(into, name, firstOf(value), true, depth);
  else {
    const fields = Object.keys(value)
      .slice(0, FIRST_CELLS)
      .map((key) => [key, Object.getOwnPropertyDescriptor(value, key)] as const);
    // Node's modules and streams are such.
    if (fields.some(([, field]) => field?.get || typeof field?.value === "function")) return;
    const isPlain = Object.getPrototypeOf(value) === Object.prototype;
    if (Object.hasOwn(value, "_events") || (fields.length === 0 && !isPlain)) return;
    addEntries(
      into,
      name,
      fields.map(([key, field]) => [key, field?.value]),
      false,
      depth,
    );
  }
}

function variablesOf(getters: Getters | undefined): Variables {
  const seen: Variables = new Map();
  for (const [name, get] of Object.entries(getters?.() ?? {})) {
    try {
      add(seen, name, get());
    } catch {
      // It is yet to be declared.
    }
  }
  return seen;
}

class FunctionCall implements Call {
  getters: Getters | undefined;

  look(): Variables {
    return variablesOf(this.getters);
  }
}

/** The recorder shares these with the program. With another `exec`, a `replace` may never end. */
function lockBuiltInMethods(): void {
  for (const { prototype } of [Array, Map, RegExp, Set, String]) {
    for (const key of Reflect.ownKeys(prototype)) {
      if (typeof Object.getOwnPropertyDescriptor(prototype, key)?.value === "function")
        Object.defineProperty(prototype, key, { writable: false, configurable: false });
    }
  }
}

export class Watcher {
  readonly #recorder: Recorder;
  #globals: Getters | undefined;

  constructor(trace: TraceWriter) {
    this.#recorder = new Recorder(trace, () => variablesOf(this.#globals));
  }

  enter(globals?: Getters): FunctionCall {
    if (!this.#globals) lockBuiltInMethods();
    this.#globals ??= globals;
    return new FunctionCall();
  }

  at(call: FunctionCall, site: number, getters: Getters): void {
    call.getters = getters;
    this.#recorder.at(call, site);
  }

  leave(call: FunctionCall, value?: unknown): unknown {
    this.#recorder.leave(call, asCell(value));
    return value;
  }

  *each(probe: () => void, items: Iterable<unknown>): Iterable<unknown> {
    for (const item of items) {
      yield item;
      probe();
    }
  }

  noteCrash(): void {
    this.#recorder.noteCrash();
  }
}
