"""Makes Python act as with 64 bits, where C's long and size_t have 32."""

import array
import bisect
import builtins
import collections
import importlib
import itertools
import operator
import sys
import types
from collections.abc import Iterable, Iterator, Sized
from typing import Any

LARGEST_SIZE = sys.maxsize
MODULUS = 2**61 - 1
WORD = 2**64

narrow_hash, narrow_len, narrow_islice, narrow_repeat = (
    hash,
    len,
    itertools.islice,
    itertools.repeat,
)


def hash_of_tuple(items: tuple[object, ...]) -> int:
    """It is xxHash, as in CPython."""
    total = seed = 2870177450012600261
    for item in items:
        total = (total + wide_hash(item) * 14029467366897019727) % WORD
        total = (total << 31 | total >> 33) * 11400714785074694791 % WORD
    total = (total + (narrow_len(items) ^ seed ^ 3527539)) % WORD
    return total - WORD if total >= WORD // 2 else total


def wide_hash(value: Any, /) -> int:
    hashes: object = type(value).__hash__
    if hashes is tuple.__hash__:
        return hash_of_tuple(value)
    if hashes is str.__hash__ and value:
        return narrow_hash(value) << 32 | narrow_hash(value + "\0") % 2**32
    if hashes is int.__hash__ or (hashes is float.__hash__ and value - value == 0):
        above, below = abs(value).as_integer_ratio()
        size = above * pow(below, -1, MODULUS) % MODULUS
        return int(size if value >= 0 else -2 if size == 1 else -size)
    return narrow_hash(value)


def prepare() -> None:
    """For every run, since these would differ with no error to show it."""
    vars(sys)["maxsize"] = 2**63 - 1
    vars(builtins)["hash"] = wide_hash


def wide_len(items: Sized, /) -> int:
    if type(items) is range and items:
        return (items[-1] - items[0]) // items.step + 1
    return narrow_len(items)


def is_wide(size: object) -> bool:
    return isinstance(size, int) and size > LARGEST_SIZE


def islice(items: Iterable[Any], *bounds: Any) -> Iterator[Any]:
    """No run lasts long enough to tell the largest size from a larger one."""
    return narrow_islice(items, *(LARGEST_SIZE if is_wide(each) else each for each in bounds))


def repeat(item: Any, times: Any = None) -> Iterator[Any]:
    is_endless = times is None or is_wide(times)
    return narrow_repeat(item) if is_endless else narrow_repeat(item, max(times, 0))


class deque(collections.deque[Any]):
    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        super().__init__(iterable, LARGEST_SIZE if is_wide(maxlen) else maxlen)

    def rotate(self, steps: int = 1, /) -> None:
        super().rotate(operator.index(steps) % (narrow_len(self) or 1))


class Array(array.array[Any]):
    def __new__(cls, code: str, /, *items: Any) -> Any:
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(code, code), *items)


def install() -> None:
    """These are slower, so they are only for repeating a run that has met the narrow limit."""
    vars(builtins)["len"] = wide_len
    vars(itertools).update(islice=islice, repeat=repeat)
    vars(collections)["deque"] = deque
    vars(array)["array"] = Array
    # Without its part in C, it can search a wide range.
    sys.modules["_bisect"] = types.ModuleType("_bisect")
    importlib.reload(bisect)
