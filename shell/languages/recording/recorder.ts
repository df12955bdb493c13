// Looks at a program's variables at each of its lines, and puts what has changed in a trace.
import { asField, FIRST_CELLS, MOST_REPEATS, type TraceWriter } from "./trace.ts";

export type Cell = string | number | bigint | boolean;

export interface List {
  length: number;
  /** Only the first cells are asked for, unless it is an array. */
  at(index: number): Cell;
  isArray: boolean;
}

/** By their flattened names. */
export type Variables = Map<string, Cell | List>;

/** Of lists of lists or of objects, and of maps, only the first few are followed. */
export const MOST_PARTS = 4;

/** A long array is watched this far either side of each number that could be an index into it. */
const REACH = 16;

/** Of a deep recursion, this many calls are looked at at either end. */
const OUTER_CALLS = 3;

/** Loops that are passed over still have to end. */
const MOST_PASSED_OVER = 30_000_000;

interface KnownList {
  length: number;
  head: Cell[];
  beyond: Map<number, Cell>;
}

type Known = Map<string, Cell | KnownList>;

const asText = (cell: Cell): string => asField(String(cell));

function indicesAmong(scopes: Variables[]): number[] {
  const cellsOf = (seen: Cell | List) =>
    typeof seen !== "object" ? [seen] : seen.length > MOST_PARTS ? [] : firstCells(seen);
  const cells = scopes.flatMap((scope) => [...scope.values()].flatMap(cellsOf));
  return [...new Set(cells.map(Number))].filter(
    (index) => Number.isInteger(index) && index >= FIRST_CELLS - REACH,
  );
}

function firstCells(list: List): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < Math.min(list.length, FIRST_CELLS); index++)
    cells.push(list.at(index));
  return cells;
}

function changedCells(head: Cell[], now: List): number[] {
  const changed: number[] = [];
  for (let index = 0; index < head.length; index++) {
    if (!Object.is(head[index], now.at(index))) changed.push(index);
  }
  return changed;
}

export class Recorder {
  readonly #trace: TraceWriter;
  readonly #look: (depth: number) => Variables;
  /** By depth. The globals are at 0. */
  readonly #known: Known[] = [new Map()];
  #lastLines: number[] = [];
  #repeats = 0;

  constructor(trace: TraceWriter, look: (depth: number) => Variables) {
    this.#trace = trace;
    this.#look = look;
  }

  get depth(): number {
    return this.#known.length - 1;
  }

  enter(name: string, line: number): void {
    this.#note(`+\t${name}\t${line}\n`, this.depth);
    this.#known.push(new Map());
    this.#lastLines = [];
  }

  /** A loop of one or two lines that goes on and on only fills an array, so it is passed over. */
  line(line: number): void {
    if (this.#lastLines.includes(line)) {
      if (++this.#repeats > MOST_PASSED_OVER) this.#trace.write("", Infinity);
      if (this.#repeats > MOST_REPEATS) return;
    } else {
      this.#lastLines = [line, this.#lastLines[0] ?? line];
      this.#repeats = 0;
    }
    this.#note(`@\t${line}\n`, this.depth);
  }

  /** Ends a call without reading its variables, which may be gone already. */
  leave(): void {
    this.#note("-\n", this.depth - 1);
    this.#known.pop();
    this.#lastLines = [];
  }

  /** What has left its scope is noted after the record, so that its last line still shows it. */
  #note(record: string, deepest: number): void {
    const depths = new Set<number>();
    for (let depth = 0; depth <= Math.min(OUTER_CALLS, deepest); depth++) depths.add(depth);
    for (let depth = Math.max(deepest - OUTER_CALLS, 0); depth <= deepest; depth++)
      depths.add(depth);
    const scopes = new Map([...depths].map((depth) => [depth, this.#look(depth)]));
    const indices = indicesAmong([...scopes.values()]);

    let gone = "";
    for (const [depth, scope] of scopes) {
      const known = this.#known[depth] as Known;
      for (const [name, seen] of scope) this.#compare(known, depth, name, seen, indices);
      for (const name of known.keys()) {
        if (!scope.has(name) && known.delete(name)) gone += `x\t${depth}\t${asField(name)}\n`;
      }
    }
    this.#trace.write(record + gone);
  }

  #compare(known: Known, depth: number, name: string, seen: Cell | List, indices: number[]): void {
    const write = (kind: string, fields: string) =>
      this.#trace.write(`${kind}\t${depth}\t${asField(name)}\t${fields}\n`);
    const old = known.get(name);
    if (typeof seen !== "object") {
      if (!Object.is(old, seen)) write("=", asText(seen));
      known.set(name, seen);
      return;
    }
    let list = typeof old === "object" && old.length === seen.length ? old : undefined;
    const changed = list ? changedCells(list.head, seen) : [];
    if (!list || changed.length > REACH) {
      list = { length: seen.length, head: firstCells(seen), beyond: new Map() };
      known.set(name, list);
      write("[", [list.length, ...list.head.map(asText)].join("\t"));
    } else {
      for (const index of changed) {
        list.head[index] = seen.at(index);
        write(".", `${index}\t${asText(seen.at(index))}`);
      }
    }
    if (!seen.isArray || seen.length <= FIRST_CELLS) return;
    for (const middle of [...indices, seen.length]) {
      const end = Math.min(middle + REACH, seen.length);
      for (let index = Math.max(middle - REACH, FIRST_CELLS); index < end; index++) {
        const cell = seen.at(index);
        if (list.beyond.has(index) ? Object.is(list.beyond.get(index), cell) : !cell) continue;
        list.beyond.set(index, cell);
        write(".", `${index}\t${asText(cell)}`);
      }
    }
  }
}
