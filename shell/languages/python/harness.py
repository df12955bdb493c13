"""Does what `python main.py` would do before and after main.py, which runner.ts executes."""

import __future__

import ast
import atexit
import builtins
import gc
import itertools
import linecache
import marshal
import opcode
import os
import random
import signal
import sys
import threading
import traceback
import types
from typing import NoReturn

import deep_calls
import frames
import newer_python
import nimbell_notes
import parts
import wide_integers
from recorder import FRAMES_TO_RECORD, Recorder, number_sites

NAME = "main.py"

TIME_UP = signal.SIGUSR1

# For host-limits.ts. The last three are where a generator is when something is thrown into it.
JUDGES_MODULES = " ".join([*sys.stdlib_module_names, "__pypy__"])
THROWING_OPCODES = " ".join(
    str(opcode.opmap[name]) for name in ("RAISE_VARARGS", "POP_TOP", "YIELD_VALUE", "RESUME")
)

OPERATOR_OPCODE = opcode.opmap["BINARY_OP"]

# Pyodide's ways to JavaScript, and this harness. The judge has none of them.
OWN_MODULES = (
    *("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"),
    *("harness", "recorder", "frames", "deep_calls", "wide_integers", "newer_python", "parts"),
)
OWN_FOLDER = os.path.dirname(__file__)

# The descriptors that files.ts opens, and where it keeps the program once that is compiled.
NOTES, RECORDS = 3, 4
COMPILED = "/main.pyc"

# Only a problem's own program has any. A NUL comes before each.
ARGUMENTS = "/main.argv"

FRAMES_SHOWN = 8

# The program may have set a very low limit.
FRAMES_TO_FINISH = 100

# For the tree of a long chain of elif.
FRAMES_TO_REWRITE = 100_000

# Those of _bootstrap and _bootstrap_inner.
FRAMES_BELOW_A_THREAD = 2

# The last exception of each class that did not end the run. It too may come of the browser's limits.
caught: dict[type, BaseException] = {}

# As runner.ts names them.
modes: list[str] = []

# For a recording, the outline's statements by the line and the column at which they begin.
site_at: dict[tuple[int, int], int] = {}
recorders: list[Recorder] = []

# What is never to be freed.
kept: list[object] = []


def is_own(module: str) -> bool:
    return module.partition(".")[0] in OWN_MODULES


def prepare() -> None:
    # Each run would otherwise load these anew, which takes longer than most tests.
    for name in ("encodings.utf_8_sig", "copy", "heapq", "string"):
        __import__(name)
    # A thread is a common way to a larger stack. There are none here, so it runs at once.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread
    threading.Thread.join = lambda thread, timeout=None: None
    # An exception would not do, since the program could catch it.
    signal.signal(TIME_UP, lambda _signal, _frame: os._exit(1))
    nimbell_notes.device = NOTES
    wide_integers.prepare()
    vars(builtins).update(__caught__=caught, __exception__=sys.exception)
    sys.meta_path = [finder for finder in sys.meta_path if not is_own(finder.__module__)]
    for name in [*filter(is_own, sys.modules), *OWN_MODULES]:
        sys.modules[name] = None
    # Collections then skip the interpreter's own objects.
    gc.freeze()


def run_thread(thread: threading.Thread) -> None:
    lent = sys.getrecursionlimit() - FRAMES_BELOW_A_THREAD - frames.remaining[0] + frames.spare
    frames.remaining[0] += lent
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        caught[type(error)] = error
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print_traceback(error)
    finally:
        frames.remaining[0] -= lent


def print_traceback(error: BaseException) -> None:
    """Without the frames of the harness."""
    entries = nimbell_notes.innermost(error.__traceback__)
    shown = None
    own = [each for each in entries if not each.tb_frame.f_code.co_filename.startswith(OWN_FOLDER)]
    for each in reversed(own[-FRAMES_SHOWN:]):
        shown = types.TracebackType(shown, each.tb_frame, each.tb_lasti, each.tb_lineno)
    traceback.print_exception(type(error), error, shown, limit=-FRAMES_SHOWN)


def compiled(source: str) -> list[types.CodeType]:
    try:
        whole = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        os._exit(1)

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            keep = "__caught__[__exception__().__class__] = __exception__()"
            node.body.insert(0, newer_python.at_line(node.lineno, keep))
    frames.reserve(FRAMES_TO_REWRITE)
    if "recorded" in modes:
        number_sites(tree, site_at)
    else:
        newer_python.add_notes(tree, source)
    if "deep" in modes:
        deep_calls.rewrite(tree)
    trees = parts.split(tree) if "split" in modes else [tree]
    frames.reserve(-FRAMES_TO_REWRITE)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    return [compile(each, NAME, "exec", flags, dont_inherit=True) for each in trees]


def begin(modes_text: str) -> tuple[list[types.CodeType], dict[str, object]]:
    """Gives the program's parts and its globals, or exits with its syntax error."""
    # Each run starts from the same memory, and would otherwise draw the same numbers.
    random.seed()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    with open(ARGUMENTS, encoding="utf-8") as file:
        sys.argv = (NAME + file.read()).split("\0")
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=NAME, __builtins__=builtins)

    with open(f"/{NAME}", encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    modes.extend(modes_text.split())
    if not os.path.exists(COMPILED):
        with open(COMPILED, "wb") as output:
            marshal.dump(compiled(source), output)
    with open(COMPILED, "rb") as saved:
        code = marshal.loads(saved.read())

    if "deep" in modes:
        deep_calls.install()
    if "wide" in modes:
        wide_integers.install()
    return code, vars(main)


def take_sites(text: str) -> None:
    for line, column, site in itertools.batched(map(int, text.split()), 3, strict=True):
        site_at[line, column] = site


def record() -> None:
    frames.reserve(FRAMES_TO_RECORD)
    recorders.append(Recorder(NAME, sys.modules["__main__"], RECORDS))
    recorders[0].start()


def all_caught() -> list[BaseException]:
    return [*caught.values()]


def status_after(error: BaseException | None) -> int:
    match error:
        case None | SystemExit(code=None):
            return 0
        case SystemExit(code=int(status)):
            return status & 0xFF
        case SystemExit(code=words):
            print(words, file=sys.stderr)
        case _:
            print_traceback(parts.as_raised(error, vars(sys.modules["__main__"])))
    return 1


def finish(error: BaseException | None = None) -> NoReturn:
    frames.reserve(FRAMES_TO_FINISH)
    for recorder in recorders:
        recorder.stop(error)
    status = status_after(error)
    # As at a real exit: handlers run, and whatever the program opened is flushed.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            if stream:
                stream.flush()
        except (AttributeError, OSError, ValueError):
            pass
    variables = vars(sys.modules["__main__"])
    # Freeing a long linked list takes the browser's stack too.
    if "deep" in modes:
        kept.extend(value for value in variables.values() if not hasattr(value, "__del__"))
    variables.clear()
    os._exit(status)
