"""Keeps the harness's own frames from counting against the program's recursion limit."""

import functools
from collections.abc import Callable, MutableSequence
from typing import Any

# runner.ts makes its one element the interpreter's count of the frames that may still be entered.
remaining: MutableSequence[int] = []

# How many of those are not the program's.
spare = 0


def reserve(count: int) -> None:
    global spare
    spare += count
    remaining[0] += count


def uncounted(function: Callable[..., Any]) -> Callable[..., Any]:
    """For what stands in for a function in C, which takes no frame."""

    @functools.wraps(function)
    def call(*values: Any, **named: Any) -> Any:
        remaining[0] += 2
        try:
            return function(*values, **named)
        finally:
            remaining[0] -= 2

    return call


def too_deep() -> RecursionError:
    return RecursionError("maximum recursion depth exceeded")
