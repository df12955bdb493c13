// CPython, through its C API. Nothing is ever released, since its memory is put back after a run.
import type { FileSystem } from "./files.ts";

/** An address in the interpreter's memory. A call that raises an exception gives 0. */
export type PyObject = number;

/** The part of Pyodide's Emscripten module that is used here. */
export interface Machine {
  FS: FileSystem;
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array;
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
  _Py_DecRef(object: PyObject): void;
  /** The address of the count of the checks for a signal that are skipped before the next poll. */
  __Py_emscripten_signal_clock: number;
}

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

  item(sequence: PyObject, index: number): PyObject {
    return this.#quietly(sequence && this.#machine._PySequence_GetItem(sequence, index));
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
    return (wipes) => {
      machine.HEAPU8.set(heap);
      if (wipes) machine.HEAPU8.fill(0, heap.length);
      machine.stackRestore(stack);
    };
  }

  #quietly(result: PyObject): PyObject {
    if (!result) this.#machine._PyErr_Clear();
    return result;
  }
}
