// Flattens Java's values into what a recorder can compare.
import { type Cell, type List, MOST_PARTS, type Variables } from "../recording/recorder.ts";
import { FIRST_CELLS, LONGEST_TEXT } from "../recording/trace.ts";
import { PRIMITIVES } from "./jvm/class-files/descriptors.ts";
import { glue } from "./jvm/overrides/overrides.ts";
import { textOf } from "./jvm/runtime/strings.ts";
import {
  type Instance,
  isArray,
  type JavaArray,
  type JavaObject,
  type Value,
} from "./jvm/values.ts";

const DEEPEST_PART = 3;

const BOXED = new Map(Object.entries(PRIMITIVES).map(([type, { box }]) => [box, type]));

const [firstItems, firstEntries, heldText, sizeOf] = ["items", "entries", "text", "size"].map(
  (name) => glue("Contents", name),
) as [Glue, Glue, Glue, Glue];

type Glue = ReturnType<typeof glue>;

function primitiveAs(type: string, value: number | bigint): Cell {
  if (type === "Z") return value !== 0;
  return type === "C" ? `'${String.fromCharCode(Number(value))}'` : value;
}

/** Nothing for an object with parts. */
export function asCell(value: Value, type: string): Cell | undefined {
  if (value === null) return "null";
  if (typeof value !== "object") return primitiveAs(type, value);
  if (isArray(value)) return undefined;
  const boxed = BOXED.get(value.$class.name);
  if (boxed) return primitiveAs(boxed, value.value as number);
  if (value.$class.parent?.name === "java/lang/Enum") return textOf(value.name as Instance);
  const text = value.$class.isProgram ? null : heldText(value, LONGEST_TEXT);
  return text === null ? undefined : `"${textOf(text as Instance)}"`;
}

function addItems(
  into: Variables,
  name: string,
  items: JavaArray,
  whole: Omit<List, "at">,
  depth: number,
): void {
  const type = items.$class.name.slice(1);
  const at = (index: number) => asCell(items[index] as Value, type) ?? "_";
  const hasParts = (item: Value, index: number) =>
    index < MOST_PARTS && asCell(item, type) === undefined;
  if (!Array.isArray(items) || !items.slice(0, MOST_PARTS).some(hasParts)) {
    into.set(name, { ...whole, at });
    return;
  }
  for (const [index, item] of items.slice(0, MOST_PARTS).entries())
    addVariable(into, `${name}[${index}]`, item, type, depth + 1);
}

/** A map from small numbers to numbers is shown as an array. */
function addEntries(into: Variables, name: string, flat: Value[], depth: number): void {
  const pairs = flat.flatMap((key, index) =>
    index % 2 ? [] : [[asCell(key, ""), flat[index + 1] as Value] as const],
  );
  const isIndex = (key?: Cell) => typeof key === "number" && key >= 0;
  if (pairs.every(([key, value]) => isIndex(key) && asCell(value, "") !== undefined)) {
    const cells: Cell[] = [];
    for (const [key, value] of pairs) {
      if (Number(key) < FIRST_CELLS) cells[Number(key)] = asCell(value, "") as Cell;
    }
    into.set(name, { length: cells.length, at: (index) => cells[index] ?? "_", isArray: false });
    return;
  }
  for (const [key, value] of pairs.slice(0, MOST_PARTS))
    addVariable(into, `${name}[${key ?? "_"}]`, value, "", depth + 1);
}

function addParts(into: Variables, name: string, object: JavaObject, depth: number): void {
  if (isArray(object)) {
    addItems(into, name, object, { length: object.length, isArray: true }, depth);
  } else if (object.$class.isProgram) {
    for (const { name: field, property, descriptor, owner } of object.$class.instanceFields) {
      if (owner.isProgram && !field.includes("$"))
        addVariable(into, `${name}.${field}`, object[property] as Value, descriptor, depth + 1);
    }
  } else {
    const items = firstItems(object, FIRST_CELLS) as JavaArray | null;
    const entries = items ? null : (firstEntries(object, FIRST_CELLS) as Value[] | null);
    if (items)
      addItems(into, name, items, { length: sizeOf(object) as number, isArray: false }, depth);
    if (entries) addEntries(into, name, entries, depth);
  }
}

/** `type` is its descriptor. */
export function addVariable(
  into: Variables,
  name: string,
  value: Value,
  type: string,
  depth = 0,
): void {
  const cell = asCell(value, type);
  if (cell !== undefined) into.set(name, cell);
  else if (depth <= DEEPEST_PART) addParts(into, name, value as JavaObject, depth);
}
