// One run of a compiled program, in an instance of its own.
import {
  beyond,
  crashOf,
  ended,
  type Invocation,
  lacking,
  overflowAt,
  type Run,
} from "../../sandbox/protocol.ts";
import { grow, isStackOverflow, MEGABYTE, Stop, type Supervisor } from "../../sandbox/supervise.ts";
import type { TraceWriter } from "../recording/trace.ts";
import { type Executable, POLL, SITE, type Site, STACK_SIZE, THROWN_AT } from "./binary.ts";
import { DeepCalls } from "./deep-calls.ts";
import { faultHandlers } from "./faults.ts";
import { Heap } from "./heap.ts";
import { type Watched, watcherFor } from "./recording/watcher.ts";
import { systemFor } from "./system.ts";

const PAGE = 2 ** 16;

type Exports = WebAssembly.Exports &
  Watched & { trap(): never; __stack_pointer: WebAssembly.Global };

type Import = (...values: number[]) => unknown;

export class Process {
  openedFile: Run["openedFile"] = null;

  readonly #binary: Executable;
  readonly #megabytes: number;
  readonly #invocation: Invocation | undefined;
  readonly #heap = new Heap(() => this.#exports.memory);
  readonly #deepCalls = new DeepCalls();
  #exports!: Exports;
  #grown = 0;
  /** What an import has ended the program with. */
  #stoppedBy: unknown;

  constructor(binary: Executable, megabytes: number, invocation?: Invocation) {
    this.#invocation = invocation;
    this.#binary = binary;
    this.#megabytes = megabytes;
  }

  /** Where a checked build is. */
  get line(): number | null {
    return this.#site().line || null;
  }

  /** In bytes, beside the stack, once it has run. */
  get memory(): number {
    return this.#exports.memory.buffer.byteLength - STACK_SIZE;
  }

  /** It throws what has ended the program, for the supervisor to catch. An exit is a Stop too. */
  run(
    module: WebAssembly.Module,
    input: string,
    supervisor: Supervisor,
    trace?: TraceWriter,
  ): never {
    const { probes } = this.#binary;
    const watcher = probes && trace && watcherFor(probes, trace, () => this.#exports);
    try {
      const watched = trace?.withOutputTraced(supervisor) ?? supervisor;
      this.#instantiate(module, { ...this.#importsFor(input, watched), ...watcher?.imports });
      this.#deepCalls.run(this.#exports);
    } catch (cause) {
      this.#stoppedBy ??= cause;
    }
    const ending = this.#exports ? this.#explained(this.#stoppedBy) : this.#stoppedBy;
    if (!(ending instanceof Stop) || ending.run.end === "crashed") watcher?.noteCrash();
    throw ending;
  }

  #importsFor(input: string, supervisor: Supervisor): Record<string, Import> {
    return {
      ...faultHandlers(this.#heap, () => this.#site().callee ?? ""),
      ...systemFor(input, this.#invocation, this.#heap, supervisor, (name) => {
        this.openedFile ??= { name, line: this.line };
      }),
      __wrap_emscripten_resize_heap: (size) => {
        const { memory } = this.#exports;
        const pages = Math.ceil((size - memory.buffer.byteLength) / PAGE);
        grow(memory, pages, this.#mostMemory);
        this.#grown += pages * PAGE;
        return 1;
      },
      [POLL]: () => {
        if (supervisor.mustStop(this.#grown + this.#deepCalls.bytes, () => this.line))
          throw new Stop(ended("timedOut"));
      },
    };
  }

  get #mostMemory(): number {
    return STACK_SIZE + this.#megabytes * MEGABYTE;
  }

  #instantiate(module: WebAssembly.Module, supplied: Record<string, Import>): void {
    const importNamed = (name: string) => {
      return (...values: (number | bigint)[]) => {
        try {
          const call = supplied[name];
          if (!call) throw new Stop(lacking(name.replace(/^(__wrap|__syscall)?_+/, "")));
          return call(...values.map(Number));
        } catch (cause) {
          return this.#stop(cause);
        }
      };
    };
    const imports: WebAssembly.Imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module))
      imports[group] = { ...imports[group], [name]: importNamed(name) };
    try {
      this.#exports = new WebAssembly.Instance(module, imports).exports as Exports;
    } catch (cause) {
      const unlinked = cause instanceof WebAssembly.LinkError;
      throw new Stop(beyond(unlinked ? "feature" : "memory", String(cause)));
    }
    if (this.#exports.memory.buffer.byteLength > this.#mostMemory)
      throw new Stop(crashOf("outOfMemory"));
  }

  /** An exception of the runner's would run the program's destructors, and a trap does not. */
  #stop(cause: unknown): never {
    this.#stoppedBy ??= cause;
    return this.#exports.trap();
  }

  #explained(cause: unknown): unknown {
    if (this.#exports.__stack_pointer.value < 0n && this.#megabytes * MEGABYTE <= STACK_SIZE)
      return new Stop(crashOf("stackOverflow"));
    if (this.#exports.__stack_pointer.value < 0n)
      return new Stop(overflowAt(this.#deepCalls.depth));
    // The judge lets a function be called through a pointer of another type.
    if (cause instanceof WebAssembly.RuntimeError && /signature/.test(cause.message))
      return new Stop(lacking(cause.message));
    // An import was handed a pointer of the program's.
    if (cause instanceof RangeError && !isStackOverflow(cause))
      return new Stop(crashOf("signal", "memory access out of bounds"));

    const run = cause instanceof Stop ? cause.run : undefined;
    if (run?.cause.kind === "exception") this.#moveTo(this.#global(THROWN_AT)?.value);
    // Address 0 is ordinary memory in WebAssembly, where the judge would have stopped the program.
    if (run?.end === "finished" && this.#heap.bytes(0, 4096).some(Boolean)) {
      this.#moveTo(0); // It happened somewhere before.
      return new Stop(crashOf("nullPointer"));
    }
    return cause;
  }

  #global(name: string): WebAssembly.Global | undefined {
    return this.#exports?.[name] as WebAssembly.Global | undefined;
  }

  #site(): Partial<Site> {
    return this.#binary.sites[this.#global(SITE)?.value ?? 0] ?? {};
  }

  #moveTo(site: number): void {
    const current = this.#global(SITE);
    if (current) current.value = site;
  }
}
