// Looks at a program's variables at each of its statements, and puts what has changed in a trace.
import { asField, FIRST_CELLS, type TraceWriter } from "./trace.ts";

export type Cell = string | number | bigint | boolean;

export interface List {
  length: number;
  /** Only the first cells are asked for, unless it is an array. */
  at(index: number): Cell;
  isArray: boolean;
}

/** By their flattened names. */
export type Variables = Map<string, Cell | List>;

export interface Call {
  look(): Variables;
  /** The recorder keeps these two. */
  depth?: number;
  site?: number;
}

/** Of lists of lists or of objects, and of maps, only the first few are followed. */
export const MOST_PARTS = 12;

/** As in `int head[2]`. */
const LONGEST_LIST_OF_INDICES = 4;

/** A long array is watched this far either side of each number that could be an index into it. */
const REACH = 16;

/** Of a deep recursion, this many calls are looked at at either end. */
const OUTER_CALLS = 3;

/** A statement is recorded only so often, which leaves room for what follows a long loop. */
const [MOST_VISITS, MANY_STEPS, MOST_LATER_VISITS] = [600, 20_000, 40];

const DEEPEST_CRASH = 200;

interface KnownList {
  length: number;
  head: Cell[];
  beyond: Map<number, Cell>;
}

type Known = Map<string, Cell | KnownList>;

const asText = (cell: Cell): string => asField(String(cell));

function indicesAmong(scopes: Variables[]): number[] {
  const cellsOf = (seen: Cell | List) =>
    typeof seen !== "object"
      ? [seen]
      : seen.length > LONGEST_LIST_OF_INDICES
        ? []
        : firstCells(seen);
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
  readonly #globals: () => Variables;
  readonly #calls: Call[] = [];
  /** By depth, of the calls that the trace has heard of. The globals are at 0. */
  readonly #known: Known[] = [new Map()];
  readonly #visits: number[] = [];
  #steps = 0;
  #isSkipping = false;

  constructor(trace: TraceWriter, globals: () => Variables) {
    this.#trace = trace;
    this.#globals = globals;
  }

  /** A statement is about to run. Gives false if it has been recorded often enough. */
  at(call: Call, site: number): boolean {
    this.#returnTo(call);
    if (site === 0 || site === call.site) return !this.#isSkipping;
    const visits = this.#visits[site] ?? 0;
    const isDue = visits < (this.#steps < MANY_STEPS ? MOST_VISITS : MOST_LATER_VISITS);
    if (isDue) this.#visits[site] = visits + 1;
    if (isDue || !this.#isSkipping) this.#begin(isDue ? "@" : "~", call, site);
    call.site = site;
    this.#isSkipping = !isDue;
    return isDue;
  }

  /** Ends a call without reading its variables, which may be gone already. */
  leave(call: Call, value: Cell = ""): void {
    this.#returnTo(call);
    this.#pop(value);
  }

  /** The statement at which a run has crashed is recorded, however often it has run. */
  noteCrash(call = this.#calls.at(-1), site = call?.site): void {
    if (!this.#isSkipping || !call || !site || this.#calls.length > DEEPEST_CRASH) return;
    this.#returnTo(call);
    this.#begin("@", call, site);
  }

  /** A call that an exception has ended never says so. */
  #returnTo(call: Call): void {
    if (this.#calls[call.depth ?? 0] !== call) call.depth = this.#calls.push(call) - 1;
    while (this.#calls.at(-1) !== call) this.#pop("");
  }

  #pop(value: Cell): void {
    this.#calls.pop();
    if (this.#known.length <= this.#calls.length + 1) return;
    this.#known.pop();
    const record = `-\t${asText(value)}\n`;
    if (this.#isSkipping && this.#calls.length > 0) this.#trace.write(record);
    else this.#note(record);
  }

  #begin(kind: string, call: Call, site: number): void {
    this.#steps++;
    call.site = site;
    for (const unheardOf of this.#calls.slice(this.#known.length - 1)) {
      this.#note(`+\t${unheardOf.site ?? 0}\n`);
      this.#known.push(new Map());
    }
    this.#note(`${kind}\t${site}\n`);
  }

  /** What has left its scope is noted after the record, so that its last line still shows it. */
  #note(record: string): void {
    const deepest = this.#known.length - 1;
    const depths = new Set<number>();
    for (let depth = 0; depth <= Math.min(OUTER_CALLS, deepest); depth++) depths.add(depth);
    for (let depth = Math.max(deepest - OUTER_CALLS, 0); depth <= deepest; depth++)
      depths.add(depth);
    const scopes = new Map(
      [...depths].map((depth) => [depth, this.#calls[depth - 1]?.look() ?? this.#globals()]),
    );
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
