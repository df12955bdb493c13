// Tells an exception that comes of the browser's limits from one that is the program's own. It is
// not left to harness.py, all of which a program can change.
import type { HostLimit } from "../../sandbox/protocol.ts";
import type { Interpreter, PyObject } from "./interpreter.ts";

/** A built-in class, and the words that it has for such a limit. */
const LIMITS: [name: string, words: RegExp, hostLimit: HostLimit][] = [
  ["OSError", /^\[Errno (52|138)\]/, "feature"], // Emscripten's ENOSYS and ENOTSUP
  ["OverflowError", / C (long|ssize_t)/, "feature"],
  ["RuntimeError", /can't start new thread/, "feature"],
  ["RecursionError", /Stack overflow/, "recursion"],
];

const LIBRARY_FILE = /^(\/lib\/|<frozen )/;

/** It must be made before any program runs. Its function takes an uncaught exception. */
export function hostLimitFinder(python: Interpreter): (error: PyObject) => HostLimit {
  const builtin = (name: string) => python.attribute(python.import("builtins"), name);
  const [none, typeOf, notFound] = [
    builtin("None"),
    builtin("type"),
    builtin("ModuleNotFoundError"),
  ];
  const limits = LIMITS.map(([name, words, hostLimit]) => ({
    type: builtin(name),
    words,
    hostLimit,
  }));
  const harness = (name: string) => python.text(python.attribute(python.import("harness"), name));
  const judgesModules = harness("JUDGES_MODULES").split(" ");
  const throwingOpcodes = harness("THROWING_OPCODES").split(" ");

  function innermostEntry(error: PyObject): PyObject {
    let innermost = 0;
    let entry = python.attribute(error, "__traceback__");
    for (; entry && entry !== none; entry = python.attribute(entry, "tb_next")) innermost = entry;
    return innermost;
  }

  /** Whether the program itself threw at this entry of a traceback, and not the interpreter. */
  function isThrowing(entry: PyObject): boolean {
    const offset = Number(python.text(python.attribute(entry, "tb_lasti")));
    const opcode = python.item(python.attribute(entry, "tb_frame.f_code.co_code"), offset);
    return !opcode || throwingOpcodes.includes(python.text(opcode));
  }

  return (error) => {
    const type = python.call(typeOf, error);
    const entry = innermostEntry(error);
    const file = python.text(python.attribute(entry, "tb_frame.f_code.co_filename"));
    if (!LIBRARY_FILE.test(file) && isThrowing(entry)) return "none";
    if (type === notFound) {
      // Pyodide puts its own asyncio.run() in place, which needs its way to JavaScript.
      const name = python.text(python.attribute(error, "name"));
      return judgesModules.includes(name) || file.includes(".zip/pyodide/") ? "feature" : "none";
    }
    const limit = limits.find((each) => each.type === type && each.words.test(python.text(error)));
    return limit?.hostLimit ?? "none";
  };
}
