// Tells an exception that comes of the browser's limits from one that is the program's own. It is
// not left to harness.py, all of which a program can change.
import type { Interpreter, PyObject } from "./interpreter.ts";

/** "width" is of C's integers. "size" is no limit: that much memory is past the judge's too. */
export type Limit = "recursion" | "width" | "size" | "feature";

const TOO_WIDE = / C (unsigned long|long|ssize_t|size_t)$|index-sized|2147483647/;

/** A class, and the words that it has for such a limit. */
const LIMITS: [name: string, words: RegExp, limit: Limit][] = [
  ["OSError", /^\[Errno (52|138)\]/, "feature"], // Emscripten's ENOSYS and ENOTSUP
  ["OverflowError", TOO_WIDE, "width"],
  ["OverflowError", /^unsigned long is|^repeated \w+ (is|are) too long/, "width"],
  ["ValueError", /islice\(\)/, "width"],
  ["_struct.error", /^'[lLnN]' format requires/, "width"],
  ["RuntimeError", /can't start new thread/, "feature"],
  ["RecursionError", /Stack overflow/, "recursion"],
];

const LIBRARY_FILE = /^(\/lib\/|<frozen )/;

/** It must be made before any program runs. Its function takes an exception. */
export function hostLimitFinder(python: Interpreter): (error: PyObject) => Limit | undefined {
  const builtin = (name: string) => python.attribute(python.import("builtins"), name);
  const [typeOf, notFound] = [builtin("type"), builtin("ModuleNotFoundError")];
  const limits = LIMITS.map(([path, words, limit]) => {
    const [name = "", module = "builtins"] = path.split(".").reverse();
    return { type: python.attribute(python.import(module), name), words, limit };
  });
  const harness = (name: string) => python.text(python.attribute(python.import("harness"), name));
  const judgesModules = harness("JUDGES_MODULES").split(" ");
  const throwingOpcodes = harness("THROWING_OPCODES").split(" ");
  const operatorOpcode = harness("OPERATOR_OPCODE");

  /** Of the instruction at this entry of a traceback. */
  function opcodeAt(entry: PyObject): string | undefined {
    const offset = Number(python.text(python.attribute(entry, "tb_lasti")));
    const opcode = python.item(python.attribute(entry, "tb_frame.f_code.co_code"), offset);
    return opcode ? python.text(opcode) : undefined;
  }

  return (error) => {
    const type = python.call(typeOf, error);
    const entry = python.trimTraceback(error);
    const file = python.text(python.attribute(entry, "tb_frame.f_code.co_filename"));
    const opcode = opcodeAt(entry);
    const isThrownByProgram = !opcode || throwingOpcodes.includes(opcode);
    if (!LIBRARY_FILE.test(file) && isThrownByProgram) return undefined;
    if (type === notFound) {
      // Pyodide puts its own asyncio.run() in place, which needs its way to JavaScript.
      const name = python.text(python.attribute(error, "name"));
      return judgesModules.includes(name) || file.includes(".zip/pyodide/") ? "feature" : undefined;
    }
    const found = limits.find((each) => each.type === type && each.words.test(python.text(error)));
    // As in [0] * 10**12.
    return found?.limit === "width" && opcode === operatorOpcode ? "size" : found?.limit;
  };
}
