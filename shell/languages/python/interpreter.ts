// CPython, through its C API. Nothing is ever released, since its memory is put back after a run.
import type { FileSystem } from "./files.ts";

/** An address in the interpreter's memory. A call that raises an exception gives 0. */
export type PyObject = number;

/** The part of Pyodide's Emscripten module that is used here. */
export interface Machine {
  FS: FileSystem;
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array;
  _emscripten_stack_get_end(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(text: number): string;
  _sbrk(increment: number): number;
  _PyImport_ImportModule(name: number): PyObject;
  _PyObject_GetAttrString(object: PyObject, name: number): PyObject;
  _PyObject_CallNoArgs(callable: PyObject): PyObject;
  _PyObject_CallOneArg(callable: PyObject, argument: PyObject): PyObject;
  _PyObject_Str(object: PyObject): PyObject;
  _PyUnicode_AsUTF8(text: PyObject): number;
  _PySequence_GetItem(sequence: PyObject, index: number): PyObject;
  _PyEval_EvalCode(code: PyObject, globals: PyObject, locals: PyObject): PyObject;
  _PyEval_GetFrame(): PyObject;
  _PyErr_GetRaisedException(): PyObject;
  _PyErr_Clear(): void;
  _PyErr_GivenExceptionMatches(error: PyObject, type: PyObject): number;
  _PyUnicode_FromString(text: number): PyObject;
  _PyObject_SetAttrString(object: PyObject, name: number, value: PyObject): number;
  _PyMemoryView_FromMemory(address: number, bytes: number, flags: number): PyObject;
  _PyThreadState_Get(): number;
  _Py_GetRecursionLimit(): number;
  _Py_DecRef(object: PyObject): void;
  /** The address of the count of the checks for a signal that are skipped before the next poll. */
  __Py_emscripten_signal_clock: number;
}

const PYBUF_WRITE = 0x200;

/** Python takes seconds to go through a traceback of a million entries. */
const ENTRIES_KEPT = 100;

const DEEP_RECURSION = 1000;

export class Interpreter {
  readonly #machine: Machine;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  import(name: string): PyObject {
    return this.#machine._PyImport_ImportModule(this.#machine.stringToNewUTF8(name));
  }

  /** Follows a path such as "tb_frame.f_code". */
  attribute(object: PyObject, path: string): PyObject {
    const machine = this.#machine;
    const step = (owner: PyObject, name: string) =>
      owner && machine._PyObject_GetAttrString(owner, machine.stringToNewUTF8(name));
    return this.#quietly(path.split(".").reduce(step, object));
  }

  setAttribute(object: PyObject, name: string, value: PyObject): void {
    this.#machine._PyObject_SetAttrString(object, this.#machine.stringToNewUTF8(name), value);
  }

  string(text: string): PyObject {
    return this.#machine._PyUnicode_FromString(this.#machine.stringToNewUTF8(text));
  }

  /**
   * A view of the thread's `py_recursion_remaining`, which is set to the limit, as it should be
   * while no frame is running. That field comes just before `py_recursion_limit`.
   */
  remainingFrames(): PyObject {
    const machine = this.#machine;
    const [thread, limit] = [machine._PyThreadState_Get(), machine._Py_GetRecursionLimit()];
    const fields = new Int32Array(machine.HEAPU8.buffer, thread);
    const index = fields.findIndex((_, at) => fields[at + 1] === limit && fields[at + 2] !== limit);
    fields[index] = limit;
    const bytes = machine._PyMemoryView_FromMemory(thread + 4 * index, 4, PYBUF_WRITE);
    return this.call(this.attribute(bytes, "cast"), this.string("i"));
  }

  /** Cuts an exception's traceback down to its last entries, and gives the very last. */
  trimTraceback(error: PyObject): PyObject {
    const none = this.attribute(this.import("builtins"), "None");
    const next = this.#machine.stringToNewUTF8("tb_next");
    const entries: PyObject[] = [];
    for (let entry = this.attribute(error, "__traceback__"); entry && entry !== none; ) {
      entries.push(entry);
      entry = this.#quietly(this.#machine._PyObject_GetAttrString(entry, next));
    }
    const first = entries.at(-ENTRIES_KEPT);
    if (first) this.setAttribute(error, "__traceback__", first);
    return entries.at(-1) ?? 0;
  }

  item(sequence: PyObject, index: number): PyObject {
    return this.#quietly(sequence && this.#machine._PySequence_GetItem(sequence, index));
  }

  items(sequence: PyObject): PyObject[] {
    const items: PyObject[] = [];
    for (let next = this.item(sequence, 0); next; next = this.item(sequence, items.length))
      items.push(next);
    return items;
  }

  /** As str() gives it. */
  text(object: PyObject): string {
    const text = object && this.#machine._PyObject_Str(object);
    return this.#machine.UTF8ToString(this.#quietly(text && this.#machine._PyUnicode_AsUTF8(text)));
  }

  call(callable: PyObject, argument: PyObject = 0): PyObject {
    return argument
      ? this.#machine._PyObject_CallOneArg(callable, argument)
      : this.#machine._PyObject_CallNoArgs(callable);
  }

  /** Runs code with no Python frame below it. Gives the exception that ends it, or 0. */
  execute(code: PyObject, globals: PyObject): PyObject {
    this.#machine._PyEval_EvalCode(code, globals, globals);
    return this.#machine._PyErr_GetRaisedException();
  }

  isExit(error: PyObject): boolean {
    const exit = this.attribute(this.import("builtins"), "SystemExit");
    return this.#machine._PyErr_GivenExceptionMatches(error, exit) !== 0;
  }

  /** The innermost line of a file that is running, or was when the program exited. */
  runningLine(file: string): number | null {
    for (let frame = this.#machine._PyEval_GetFrame(); frame; ) {
      if (this.text(this.attribute(frame, "f_code.co_filename")) === file)
        return Number(this.text(this.attribute(frame, "f_lineno"))) || null;
      frame = this.attribute(frame, "f_back");
      // The program may go on, and a frame that is held would keep its variables for ever.
      this.#machine._Py_DecRef(frame);
    }
    return null;
  }

  /** Gives a function that puts the memory back as it is now. With `wipes`, all the rest is zero. */
  snapshot(): (wipes: boolean) => void {
    const machine = this.#machine;
    const heap = machine.HEAPU8.slice(0, machine._sbrk(0));
    const stack = machine.stackSave();
    // Nothing reads the free part of the stack, which is a third of it all.
    const below = heap.subarray(0, machine._emscripten_stack_get_end());
    const above = heap.subarray(stack);
    return (wipes) => {
      machine.HEAPU8.set(wipes ? heap : below);
      if (wipes) machine.HEAPU8.fill(0, heap.length);
      else machine.HEAPU8.set(above, stack);
      machine.stackRestore(stack);
    };
  }

  /** Deep in a recursion, the first in the file of the lines that it goes through. */
  recurringLine(file: string): number | null {
    const [seen, recurring] = [new Set<number>(), new Set<number>()];
    let frame = this.#machine._PyEval_GetFrame();
    for (let depth = 0; frame && depth < DEEP_RECURSION; depth++) {
      if (this.text(this.attribute(frame, "f_code.co_filename")) === file) {
        const line = Number(this.text(this.attribute(frame, "f_lineno")));
        (seen.has(line) ? recurring : seen).add(line);
      }
      frame = this.attribute(frame, "f_back");
    }
    return frame && recurring.size > 0 ? Math.min(...recurring) : null;
  }

  #quietly(result: PyObject): PyObject {
    if (!result) this.#machine._PyErr_Clear();
    return result;
  }
}
