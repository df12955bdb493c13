"""Runs main.py as `python main.py` would, in an interpreter that is already running."""

import atexit
import errno
import gc
import linecache
import os
import random
import signal
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import NoReturn

from recorder import Recorder

NAME = "main.py"

# No program can exit with these. runner.ts knows them too.
MISSING_FEATURE = 256
SHORT_STACK = 257
OUT_OF_TIME = 258
TIME_UP = signal.SIGUSR1

# The descriptor that files.ts opens for a recorded run.
RECORDS = 3


def prepare() -> None:
    # A thread is a common way to a larger stack. There are none here, so it runs at once.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread
    threading.Thread.join = lambda thread, timeout=None: None
    signal.signal(TIME_UP, leave_with_stack)
    # Collections then skip the interpreter's own objects.
    gc.freeze()


def leave_with_stack(_signal: int, frame: types.FrameType | None) -> NoReturn:
    """An exception would not do, since the program could catch it."""
    stack = "".join(traceback.format_stack(frame, limit=8))
    os.write(2, f"Traceback (most recent call last):\n{stack}".encode())
    os._exit(OUT_OF_TIME)


def compiled() -> types.CodeType:
    with open(f"/{NAME}", encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    return compile(source, NAME, "exec", dont_inherit=True)


def run_thread(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass


def status_for(error: BaseException) -> int:
    match error:
        case ModuleNotFoundError(name=name) if name in sys.stdlib_module_names:
            return MISSING_FEATURE
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return MISSING_FEATURE
        case OverflowError() if " C long" in str(error):
            return MISSING_FEATURE
        case RuntimeError() if "can't start new thread" in str(error):
            return MISSING_FEATURE
        case RecursionError() if "Stack overflow" in str(error):
            return SHORT_STACK
    return 1


def check_syntax(_main: types.ModuleType) -> int:
    try:
        compiled()
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        return 1
    return 0


def execute(main: types.ModuleType) -> int:
    try:
        exec(compiled(), vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # The first frame is this function's.
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames, limit=-8)
        return status_for(error)
    return 0


def record(main: types.ModuleType) -> int:
    sys.settrace(Recorder(NAME, main, RECORDS).on_call)
    try:
        return execute(main)
    finally:
        sys.settrace(None)


def run(job: Callable[[types.ModuleType], int]) -> NoReturn:
    # Each run starts from the same memory, and would otherwise draw the same numbers.
    random.seed()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = [NAME]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    status = job(main)

    # As at a real exit: handlers run, and whatever the program opened is flushed.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass
    vars(main).clear()
    os._exit(status)
