"""Writes what a program does at each of its statements, as core/trace/recording.hpp reads it."""

import array
import ast
import collections
import itertools
import os
import sys
import traceback
import types
from collections.abc import Iterator
from typing import Any

import frames

# As in recording/trace.ts and recording/recorder.ts.
FIRST_CELLS = 256
LONGEST_TEXT = 80
MOST_PARTS = 12
OUTER_CALLS = 3
MOST_VISITS = 600
MOST_LATER_VISITS = 40
DEEPEST_CRASH = 200

# Fewer than there, since each takes longer here.
MANY_STEPS = 6000

TOOL = sys.monitoring.DEBUGGER_ID
CO_OPTIMIZED = 1

# The most that the recorder's own calls take.
FRAMES_TO_RECORD = 30

DEEPEST_PART = 3
SCALARS = (int, float, str, type(None))
SEQUENCES = (list, tuple, collections.deque, set, frozenset, bytearray, array.array)

# A scalar's text, or a list's length and its first cells.
Seen = str | tuple[int, list[object]]


def text_of(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 4 * LONGEST_TEXT:
        return "..."
    text = (f'"{value[:LONGEST_TEXT]}"' if isinstance(value, str) else str(value))[:LONGEST_TEXT]
    text = text.replace("\n", "\\n")
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def is_table(mapping: dict[Any, Any]) -> bool:
    first = itertools.islice(mapping.items(), MOST_PARTS)
    return all(type(key) is int and isinstance(value, SCALARS) for key, value in first)


def parts_of(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Seen]]:
    """Flattens a value. It runs none of the program's own code."""
    if isinstance(value, SCALARS):
        yield name, text_of(value)
    elif depth > DEEPEST_PART:
        return
    elif isinstance(value, SEQUENCES) and type(value).__module__ != "__main__":
        head = list(itertools.islice(value, FIRST_CELLS))
        if not head or isinstance(head[0], SCALARS) and isinstance(head[-1], SCALARS):
            yield name, (len(value), head)
        else:
            for index, part in enumerate(head[:MOST_PARTS]):
                yield from parts_of(f"{name}[{index}]", part, depth + 1)
    elif isinstance(value, dict) and is_table(value):
        keys = [key for key in range(FIRST_CELLS) if key in value]
        length = keys[-1] + 1 if keys else 0
        yield name, (length, [value.get(key, ...) for key in range(length)])
    elif isinstance(value, dict):
        for key, part in itertools.islice(value.items(), MOST_PARTS):
            if isinstance(key, SCALARS):
                yield from parts_of(f"{name}[{text_of(key)}]", part, depth + 1)
    elif type(value).__module__ == "queue":
        yield from parts_of(name, getattr(value, "queue", None), depth + 1)
    elif type(value).__module__ == "__main__":
        for field in [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())]:
            yield from parts_of(f"{name}.{field}", getattr(value, field, None), depth + 1)


def record_of(depth: int, name: str, seen: Seen) -> str:
    if isinstance(seen, str):
        return f"=\t{depth}\t{name}\t{seen}\n"
    length, head = seen
    cells = "".join(f"\t{text_of(cell) if isinstance(cell, SCALARS) else '_'}" for cell in head)
    return f"[\t{depth}\t{name}\t{length}{cells}\n"


def number_sites(tree: ast.Module, site_at: dict[tuple[int, int], int]) -> None:
    """Gives each statement its number in the outline, plus 1, for a line. Each is then an event."""
    waiting: list[tuple[Any, int]] = [(tree, 0)]
    while waiting:
        node, site = waiting.pop()
        if isinstance(node, ast.stmt):
            site = site_at.get((node.lineno, node.col_offset), 0)
        if hasattr(node, "lineno"):
            node.lineno = node.end_lineno = site + 1
            node.col_offset = node.end_col_offset = 0
        waiting += [(child, site) for child in ast.iter_child_nodes(node)]


class Call:
    def __init__(self, frame: types.FrameType) -> None:
        self.frame = frame
        self.site = 0
        self.known: dict[str, Seen] = {}


class Recorder:
    def __init__(self, file_name: str, main: types.ModuleType, device: int) -> None:
        self.file_name = file_name
        self.device = device
        self.globals = vars(main)
        self.known_globals: dict[str, Seen] = {}
        self.calls: list[Call] = []
        self.depths: dict[types.FrameType, int] = {}
        self.visits: collections.Counter[int] = collections.Counter()
        self.steps = 0
        self.is_skipping = False

    def start(self) -> None:
        events = sys.monitoring.events
        sys.monitoring.use_tool_id(TOOL, "recorder")
        sys.monitoring.register_callback(TOOL, events.LINE, self.on_statement)
        sys.monitoring.register_callback(TOOL, events.PY_RETURN, self.on_return)
        sys.monitoring.register_callback(TOOL, events.PY_YIELD, self.on_return)
        sys.monitoring.set_events(TOOL, events.LINE | events.PY_RETURN | events.PY_YIELD)

    def stop(self, error: BaseException | None) -> None:
        """The statement at which a run has crashed is recorded, however often it has run."""
        sys.monitoring.set_events(TOOL, 0)
        places = traceback.walk_tb(error.__traceback__ if error else None)
        own = [(frame, line - 1) for frame, line in places if self.is_followed(frame.f_code)]
        if self.is_skipping and 0 < len(own) <= DEEPEST_CRASH:
            self.begin("@", *own[-1])

    def is_followed(self, code: types.CodeType) -> bool:
        """A lambda or a generator expression is a part of its statement."""
        is_function = code.co_flags & CO_OPTIMIZED and not code.co_name.startswith("<")
        return code.co_filename == self.file_name and (
            bool(is_function) or code.co_name == "<module>"
        )

    def on_statement(self, code: types.CodeType, line: int) -> object:
        """An event that is disabled costs nothing, so a long loop runs at its own speed."""
        site = line - 1
        if site == 0 or not self.is_followed(code):
            return sys.monitoring.DISABLE
        # This call has taken one of the recorder's frames, and the program may have none.
        if frames.remaining[0] < FRAMES_TO_RECORD - 1:
            raise frames.too_deep()
        frame = sys._getframe(1)
        if self.calls and (self.calls[-1].frame, self.calls[-1].site) == (frame, site):
            return sys.monitoring.DISABLE if self.is_skipping else None
        if self.visits[site] >= (MOST_VISITS if self.steps < MANY_STEPS else MOST_LATER_VISITS):
            if not self.is_skipping:
                self.begin("~", frame, site)
            self.is_skipping = True
            return sys.monitoring.DISABLE
        if self.is_skipping:
            sys.monitoring.restart_events()
        self.is_skipping = False
        self.visits[site] += 1
        self.begin("@", frame, site)
        return None

    def on_return(self, code: types.CodeType, _offset: int, value: object) -> object:
        depth = self.depths.get(sys._getframe(1))
        if depth is None:
            is_in_vain = self.is_skipping or not self.is_followed(code)
            return sys.monitoring.DISABLE if is_in_vain else None
        self.return_to(depth)
        self.leave(text_of(value) if isinstance(value, SCALARS) else "")
        return None

    def begin(self, kind: str, frame: types.FrameType, site: int) -> None:
        unheard_of = []
        outer: types.FrameType | None = frame
        while outer and outer not in self.depths:
            if self.is_followed(outer.f_code):
                unheard_of.append(outer)
            outer = outer.f_back
        self.return_to(self.depths[outer] if outer else 0)
        for called in reversed(unheard_of):
            self.note(f"+\t{called.f_lineno - 1}\n")
            self.calls.append(Call(called))
            self.depths[called] = len(self.calls)
        self.calls[-1].site = site
        self.steps += 1
        self.note(f"{kind}\t{site}\n")

    def return_to(self, depth: int) -> None:
        """A call that an exception has ended never says so."""
        while len(self.calls) > depth:
            self.leave("")

    def leave(self, value: str) -> None:
        self.note(f"-\t{value}\n")
        del self.depths[self.calls.pop().frame]

    def variables_at(self, depth: int) -> dict[str, Seen]:
        scope = self.calls[depth - 1].frame.f_locals if depth > 0 else self.globals
        if depth > 0 and scope is self.globals:
            return {}
        own = [(name, value) for name, value in scope.items() if not name.startswith(("__", "."))]
        return dict(part for name, value in own for part in parts_of(name, value))

    def note(self, record: str) -> None:
        # What a statement prints is then recorded as its own.
        if sys.__stdout__ is not None and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        changed, gone = [], []
        deepest = len(self.calls)
        ends = {*range(OUTER_CALLS + 1), *range(deepest - OUTER_CALLS, deepest + 1)}
        for depth in sorted(depth for depth in ends if 0 <= depth <= deepest):
            known = self.calls[depth - 1].known if depth > 0 else self.known_globals
            new = self.variables_at(depth)
            changed += [
                record_of(depth, n, seen) for n, seen in new.items() if known.get(n) != seen
            ]
            gone += [f"x\t{depth}\t{name}\n" for name in known if name not in new]
            known.clear()
            known.update(new)
        os.write(self.device, "".join([*changed, record, *gone]).encode(errors="replace"))
