"""Writes what a program does at each of its lines, as core/trace/recording.hpp reads it."""

import array
import collections
import itertools
import os
import sys
import types
from collections.abc import Iterator
from typing import Any

import frames

# As in recording/trace.ts and recording/recorder.ts.
FIRST_CELLS = 256
MOST_REPEATS = 1200
LONGEST_TEXT = 80
MOST_PARTS = 4
OUTER_CALLS = 3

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


class Recorder:
    def __init__(self, file_name: str, main: types.ModuleType, device: int) -> None:
        self.file_name = file_name
        self.device = device
        self.globals = vars(main)
        self.frames: list[types.FrameType] = []
        self.known: list[dict[str, Seen]] = [{}]
        self.last_lines = (0, 0)
        self.repeats = 0

    def on_call(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.file_name:
            return None
        # This call has taken one of the recorder's, and the program may have none.
        if frames.remaining[0] < FRAMES_TO_RECORD - 1:
            raise frames.too_deep()
        self.note(f"+\t{code.co_name}\t{frame.f_lineno}\n")
        self.frames.append(frame)
        self.known.append({})
        self.last_lines = (0, 0)
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            # A loop of one or two lines that goes on and on only fills a list.
            if frame.f_lineno in self.last_lines:
                self.repeats += 1
            else:
                self.last_lines, self.repeats = (frame.f_lineno, self.last_lines[0]), 0
            if self.repeats <= MOST_REPEATS:
                self.note(f"@\t{frame.f_lineno}\n")
        elif event == "return":
            self.note("-\n")
            self.frames.pop()
            self.known.pop()
            self.last_lines = (0, 0)
        return self.on_event

    def variables_at(self, depth: int) -> dict[str, Seen]:
        scope = self.frames[depth - 1].f_locals if depth > 0 else self.globals
        if depth > 0 and scope is self.globals:
            return {}
        own = [(name, value) for name, value in scope.items() if not name.startswith(("__", "."))]
        return dict(part for name, value in own for part in parts_of(name, value))

    def note(self, record: str) -> None:
        # What a line prints is then recorded as its own.
        if sys.__stdout__ is not None and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        changed, gone = [], []
        deepest = len(self.frames)
        ends = {*range(OUTER_CALLS + 1), *range(deepest - OUTER_CALLS, deepest + 1)}
        for depth in sorted(depth for depth in ends if 0 <= depth <= deepest):
            old, new = self.known[depth], self.variables_at(depth)
            changed += [record_of(depth, n, seen) for n, seen in new.items() if old.get(n) != seen]
            gone += [f"x\t{depth}\t{name}\n" for name in old if name not in new]
            self.known[depth] = new
        os.write(self.device, "".join([*changed, record, *gone]).encode(errors="replace"))
