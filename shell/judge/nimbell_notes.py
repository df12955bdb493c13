"""Tells the host, from inside a run, what newer_python.py has found and how the run ends."""

from __future__ import annotations

# The command starts Python for every test, and os and signal would take half of that time.
import _signal  # type: ignore[import-not-found]
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType

MOST_FRAMES = 100

# Of a function's code, which only set up its frame.
FIRST_BYTES = 8

# The page has a descriptor of its own for them.
device = 2

noted: set[tuple[str, int, str]] = set()


def note(kind: str, line: int, name: str = "") -> None:
    """Without a name, it is of the exception that is being handled."""
    error_type, error, _ = sys.exc_info()
    if error_type and not name:
        name = f"{error_type.__name__}: {error}".partition("\n")[0]
    if (kind, line, name) not in noted:
        noted.add((kind, line, name))
        posix.write(device, f"nimbell-note {kind} {line} {name}\n".encode(errors="replace"))


def innermost(trace: TracebackType | None) -> list[TracebackType]:
    """Python takes many seconds to print the last of a million entries."""
    entries = []
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    return entries[-MOST_FRAMES:]


def on_uncaught(
    error_type: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    trace = next(iter(innermost(trace)), None)
    sys.__excepthook__(error_type, error.with_traceback(trace), trace)
    note("uncaught", 0)


def on_interrupt(_signal: int, frame: FrameType | None) -> None:
    """Tells the command the running line at once. Unwinding a deep recursion takes more memory."""
    while frame:
        code = frame.f_code
        # A call that has only just begun is put down to its caller.
        is_starting = frame.f_lineno == code.co_firstlineno and frame.f_lasti < FIRST_BYTES
        if code.co_filename == "main.py" and not is_starting:
            place = f'  File "main.py", line {frame.f_lineno}, in {code.co_name}'
            posix.write(
                2, f"Traceback (most recent call last):\n{place}\nKeyboardInterrupt\n".encode()
            )
            posix._exit(1)
        frame = frame.f_back


sys.excepthook = on_uncaught
_signal.signal(_signal.SIGINT, on_interrupt)
