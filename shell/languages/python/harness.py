"""Does what `python main.py` would do before and after main.py, which runner.ts executes."""

import atexit
import builtins
import gc
import linecache
import opcode
import os
import random
import signal
import sys
import threading
import traceback
import types
from typing import NoReturn

from recorder import Recorder

NAME = "main.py"

TIME_UP = signal.SIGUSR1

# For host-limits.ts. The last three are where a generator is when something is thrown into it.
JUDGES_MODULES = " ".join([*sys.stdlib_module_names, "__pypy__"])
THROWING_OPCODES = " ".join(
    str(opcode.opmap[name]) for name in ("RAISE_VARARGS", "POP_TOP", "YIELD_VALUE", "RESUME")
)

# Pyodide's ways to JavaScript, and this harness. The judge has none of them.
OWN_MODULES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "harness", "recorder")

# The descriptor that files.ts opens for a recorded run.
RECORDS = 3


def is_own(module: str) -> bool:
    return module.partition(".")[0] in OWN_MODULES


def prepare() -> None:
    # A thread is a common way to a larger stack. There are none here, so it runs at once.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread
    threading.Thread.join = lambda thread, timeout=None: None
    # An exception would not do, since the program could catch it.
    signal.signal(TIME_UP, lambda _signal, _frame: os._exit(1))
    sys.meta_path = [finder for finder in sys.meta_path if not is_own(finder.__module__)]
    for name in [*filter(is_own, sys.modules), *OWN_MODULES]:
        sys.modules[name] = None
    # Collections then skip the interpreter's own objects.
    gc.freeze()


def run_thread(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass


def begin() -> tuple[types.CodeType, dict[str, object]]:
    """Gives the program and its globals, or exits with its syntax error."""
    # Each run starts from the same memory, and would otherwise draw the same numbers.
    random.seed()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = [NAME]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=NAME, __builtins__=builtins)

    with open(f"/{NAME}", encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    try:
        return compile(source, NAME, "exec", dont_inherit=True), vars(main)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        os._exit(1)


def record() -> None:
    sys.settrace(Recorder(NAME, sys.modules["__main__"], RECORDS).on_call)


def status_after(error: BaseException | None) -> int:
    match error:
        case None | SystemExit(code=None):
            return 0
        case SystemExit(code=int(status)):
            return status & 0xFF
        case SystemExit(code=words):
            print(words, file=sys.stderr)
        case _:
            traceback.print_exception(error, limit=-8)
    return 1


def finish(error: BaseException | None = None) -> NoReturn:
    sys.settrace(None)
    status = status_after(error)
    # As at a real exit: handlers run, and whatever the program opened is flushed.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            if stream:
                stream.flush()
        except (AttributeError, OSError, ValueError):
            pass
    vars(sys.modules["__main__"]).clear()
    os._exit(status)
