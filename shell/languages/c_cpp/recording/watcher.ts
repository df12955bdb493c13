// The other end of the probes: what record.h and show.hpp import.
import { type Call, type Cell, Recorder, type Variables } from "../../recording/recorder.ts";
import type { TraceWriter } from "../../recording/trace.ts";
import type { Probes } from "../binary.ts";
import { KIND, Memory } from "./memory.ts";

export interface Watched {
  memory: WebAssembly.Memory;
  __nimbell_show?(how: bigint, address: bigint): void;
}

/** Adds a variable's present value to the others. */
type Binding = (into: Variables) => void;

interface Frame extends Call {
  /** That it is about to return. */
  value?: Cell;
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
    openKey: (text: number) => path.push(`["${memory.text(text)}"]`),
    close: () => path.pop(),
    blockAt: (address: number) => memory.bytesFrom(address),
  };
  const begin = (variables: Variables, name: string) => {
    [into, path, cells] = [variables, [name], []];
  };
  return { imports, begin };
}

export function watcherFor(
  { places, variables }: Probes,
  trace: TraceWriter,
  program: () => Watched,
) {
  const memory = new Memory(() => program().memory);
  const shower = showing(memory);
  const frames: Frame[] = [];
  /** Before main, globals may be half made. While a value is shown, the program is not running. */
  let state: "starting" | "running" | "looking" | "over" = "starting";
  let latestSiteAt = 0;

  function newFrame(): Frame {
    const look = () => {
      const seen: Variables = new Map();
      const place = places[frame.site ?? 0] ?? 0;
      for (const [variable, add] of frame.bindings) {
        const [from = 0, to = Infinity] = variables[variable]?.scope ?? [];
        if (from <= place && place <= to) add(seen);
      }
      return seen;
    };
    const frame: Frame = { bindings: new Map(), look };
    return frame;
  }

  const globals = newFrame();
  const recorder = new Recorder(trace, globals.look);

  function probed<Result>(report: (frame: Frame) => Result): Result | undefined {
    if (state !== "running") return undefined;
    state = "looking";
    memory.refresh();
    const result = report(frames.at(-1) as Frame);
    state = frames.length > 0 ? "running" : "over";
    return result;
  }

  function bindingOf(variable: number, address: number, how: number): Binding {
    const { name, shape } = variables[variable] as Probes["variables"][number];
    memory.refresh();
    const layout = shape && memory.layoutOf(shape, how);
    if (layout && shape.kind === "array") memory.arrays.set(address, layout.bytes);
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

  const imports = {
    ...shower.imports,
    allocated: (block: number, bytes: number) => void memory.blocks.set(block, bytes),
    arrayAt: (address: number, bytes: number) => void memory.arrays.set(address, bytes),
    bind(variable: number, address: number, how: number) {
      const owner = variables[variable]?.scope ? state === "running" && frames.at(-1) : globals;
      if (owner) owner.bindings.set(variable, bindingOf(variable, address, how));
    },
    enter(isMain: number) {
      if (state === "starting" && isMain) state = "running";
      if (state === "running") frames.push(newFrame());
    },
    at(site: number, latestSite: number) {
      latestSiteAt = latestSite;
      return Number(probed((frame) => recorder.at(frame, site)) ?? true);
    },
    returned: (address: number, bytes: number, kind: number) =>
      probed((frame) => void Object.assign(frame, { value: memory.scalar(address, bytes, kind) })),
    leave: () => probed((frame) => recorder.leave(frames.pop() as Frame, frame.value)),
  };
  const noteCrash = () =>
    probed((frame) =>
      recorder.noteCrash(frame, Number(memory.scalar(latestSiteAt, 4, KIND.unsigned))),
    );
  return { imports, noteCrash };
}
