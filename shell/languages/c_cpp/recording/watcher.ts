// The other end of the probes: what record.h and show.hpp import.
import { type Cell, Recorder, type Variables } from "../../recording/recorder.ts";
import type { TraceWriter } from "../../recording/trace.ts";
import type { Probes } from "../binary.ts";
import { Memory } from "./memory.ts";

export interface Watched {
  memory: WebAssembly.Memory;
  __nimbell_show?(how: bigint, address: bigint): void;
}

/** Adds a variable's present value to the others. */
type Binding = (into: Variables) => void;

interface Frame {
  place: number;
  bindings: Map<number, Binding>;
}

/** Takes the parts of one C++ value after another. */
function showing(memory: Memory) {
  let into: Variables = new Map();
  let path: string[] = [];
  let cells: Cell[] = [];
  const set = (value: Parameters<Variables["set"]>[1]) => void into.set(path.join(""), value);
  const imports = {
    scalar: (address: number, bytes: number, kind: number) =>
      set(memory.scalar(address, bytes, kind)),
    array: (address: number, bytes: number, kind: number, length: number) =>
      set(memory.array(address, bytes, kind, length)),
    item(index: number, address: number, bytes: number, kind: number) {
      cells[index] = memory.scalar(address, bytes, kind);
    },
    items(length: number) {
      const own = cells;
      set({ length, isArray: false, at: (index) => own[index] ?? "_" });
      cells = [];
    },
    // A base class has no name, and std::array's one field is the library's own.
    openField: (name: number) =>
      path.push(
        memory
          .text(name)
          .replace(/^_[_M].*/, "")
          .replace(/^./, ".$&"),
      ),
    openIndex: (index: number) => path.push(`[${index}]`),
    close: () => path.pop(),
    blockAt: (address: number) => memory.blocks.get(address) ?? 0,
  };
  const begin = (variables: Variables, name: string) => {
    [into, path, cells] = [variables, [name], []];
  };
  return { imports, begin };
}

export function watcherFor(
  { sites, variables }: Probes,
  trace: TraceWriter,
  program: () => Watched,
) {
  const memory = new Memory(() => program().memory);
  const shower = showing(memory);
  const frames: Frame[] = [{ place: 0, bindings: new Map() }];
  /** Before main, globals may be half made. While a value is shown, the program is not running. */
  let state: "starting" | "running" | "looking" | "over" = "starting";

  const recorder = new Recorder(trace, (depth) => {
    const seen: Variables = new Map();
    const { place, bindings } = frames[depth] as Frame;
    for (const [variable, add] of bindings) {
      const [from = 0, to = Infinity] = variables[variable]?.scope ?? [];
      if (from <= place && place <= to) add(seen);
    }
    return seen;
  });

  function probed(report: () => void): void {
    if (state !== "running") return;
    state = "looking";
    memory.refresh();
    report();
    state = frames.length > 1 ? "running" : "over";
  }

  function bindingOf(variable: number, address: number, how: number): Binding {
    const { name, shape } = variables[variable] as Probes["variables"][number];
    memory.refresh();
    const layout = shape && memory.layoutOf(shape, how);
    return (into) => {
      try {
        shower.begin(into, name);
        if (layout) layout.add(into, name, address);
        else program().__nimbell_show?.(BigInt(how), BigInt(address));
      } catch {
        // The program has corrupted this variable, which is no reason to stop recording.
        into.set(name, "?");
      }
    };
  }

  return {
    ...shower.imports,
    allocated: (block: number, bytes: number) => void memory.blocks.set(block, bytes),
    bind(variable: number, address: number, how: number) {
      const isGlobal = !variables[variable]?.scope;
      if (isGlobal || state === "running")
        frames.at(isGlobal ? 0 : -1)?.bindings.set(variable, bindingOf(variable, address, how));
    },
    enter(site: number) {
      const { function: name = "", line = 0, place = 0 } = sites[site] ?? {};
      if (state === "starting" && name === "main") state = "running";
      probed(() => {
        recorder.enter(name, line);
        frames.push({ place, bindings: new Map() });
      });
    },
    line: (site: number) =>
      probed(() => {
        const { line = 0, place = 0 } = sites[site] ?? {};
        (frames.at(-1) as Frame).place = place;
        recorder.line(line);
      }),
    leave: () =>
      probed(() => {
        recorder.leave();
        frames.pop();
      }),
  };
}
