"""Lets recursion go deep through the library.

A call from Python to Python takes none of the browser's small stack, but one that goes through C
does. So a run that has overflowed is repeated with Python in place of such C.
"""

import ast
import builtins
import collections
import functools
import sys
from collections.abc import Callable, Iterable, Iterator
from types import FunctionType, GeneratorType, MethodType
from typing import Any

import frames
from frames import uncounted

Function = Callable[..., Any]

MISSING = object()


def cached(function: Function, most: int | None, typed: bool, info: Function) -> Function:
    """For functools._lru_cache_wrapper."""
    cache: collections.OrderedDict[object, object] = collections.OrderedDict()
    hits = misses = 0
    remaining = frames.remaining

    def call(*values: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key: object = values
        if named or typed:
            key = functools._make_key(values, named, typed)
        elif len(values) == 1 and type(values[0]) in (int, str):
            key = values[0]
        result = cache.get(key, MISSING)
        if result is not MISSING:
            hits += 1
            if most:
                cache.move_to_end(key)
            return result

        misses += 1
        if remaining[0] < frames.spare:
            raise frames.too_deep()
        remaining[0] += 1
        try:
            result = cache[key] = function(*values, **named)
        finally:
            remaining[0] -= 1
        if most is not None and len(cache) > most:
            cache.popitem(last=False)
        return result

    def clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        cache.clear()

    vars(call).update(cache_info=lambda: info(hits, misses, most, len(cache)), cache_clear=clear)
    return call


# A loop stays in Python only as long as it meets nothing but generators.
@uncounted
def drained(items: Any) -> Any:
    return [item for item in items] if type(items) is GeneratorType else items


@uncounted
def search(builtin: Function, items: Any) -> Any:
    """For any and all."""
    if type(items) is not GeneratorType:
        return builtin(items)
    wanted = builtin is any
    for item in items:
        if bool(item) is wanted:
            return wanted
    return not wanted


@uncounted
def first(builtin: Function, items: Any, *default: Any) -> Any:
    """For next."""
    if type(items) is GeneratorType:
        for item in items:
            return item
    return builtin(items, *default)


@uncounted
def contains(wanted: Any, items: Any) -> bool:
    if type(items) is not GeneratorType:
        return wanted in items
    for item in items:
        if item is wanted or item == wanted:
            return True
    return False


def is_python(function: Any) -> bool:
    return type(function) in (FunctionType, MethodType)


def applied(function: Function, rows: Iterable[Any], is_filter: bool) -> Iterator[Any]:
    for row in rows:
        frames.remaining[0] += 1
        try:
            result = function(row[0]) if len(row) == 1 else function(*row)
        finally:
            frames.remaining[0] -= 1
        if result or not is_filter:
            yield row[0] if is_filter else result


def lazily(builtin: Function, function: Any, *columns: Any) -> Any:
    """For map and filter."""
    native = builtin(function, *columns)  # which finds any fault in the arguments
    return applied(function, zip(*columns), builtin is filter) if is_python(function) else native


@uncounted
def by_key(builtin: Function, *values: Any, key: Any, **named: Any) -> Any:
    """For max, min and sorted. The keys are worked out first, and then handed over in turn."""
    if not is_python(key):
        return builtin(*values, key=key, **named)
    items = [*drained(values[0])] if len(values) == 1 else values
    keys = iter([key(item) for item in items])
    return builtin(items, key=functools.partial(next, keys), **named)


@uncounted
def sort(items: Any, *, key: Any, **named: Any) -> Any:
    if type(items) is list and is_python(key):
        key = functools.partial(next, iter([key(item) for item in items]))
    return items.sort(key=key, **named)


@uncounted
def reduce(function: Function, items: Any, initial: Any = MISSING) -> Any:
    result = initial
    for item in drained(items):
        result = item if result is MISSING else function(result, item)
    if result is MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return result


STAND_INS = {"any": search, "all": search, "next": first, "map": lazily, "filter": lazily}

# These go through all of their first argument at once.
EAGER = {"sum", "max", "min", "sorted", "list", "tuple", "set", "frozenset", "dict", "deque"}
EAGER |= {"Counter", "prod", "join", "extend", "update", "union"}


def call_of(function: Function, *values: ast.expr, named: Iterable[ast.keyword] = ()) -> ast.expr:
    stand_in = ast.Attribute(ast.Name("__deep_calls__"), function.__name__)
    return ast.Call(stand_in, list(values), list(named))


def may_be_lazy(node: ast.expr) -> bool:
    return isinstance(node, (ast.GeneratorExp, ast.Call, ast.Name))


class StandIns(ast.NodeTransformer):
    """Changes only the calls that could lead back to the program, so max(a, b) stays as fast."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self.own = {
            node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))
        }

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        callee, values = node.func, node.args
        name = getattr(callee, "id", None) or getattr(callee, "attr", None)
        has_key = any(each.arg == "key" for each in node.keywords)
        if name in self.own or any(isinstance(each, ast.Starred) for each in values):
            return node
        if isinstance(callee, ast.Attribute):
            if name == "sort" and has_key and not values:
                return ast.copy_location(call_of(sort, callee.value, named=node.keywords), node)
        elif name in ("max", "min", "sorted") and has_key:
            return ast.copy_location(call_of(by_key, callee, *values, named=node.keywords), node)
        elif name in STAND_INS and values and not node.keywords:
            return ast.copy_location(call_of(STAND_INS[name], callee, *values), node)
        is_of_numbers = name in ("max", "min") and len(values) > 1
        if name in EAGER and values and may_be_lazy(values[0]) and not is_of_numbers:
            values[0] = call_of(drained, values[0])
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Compare(
                left, [ast.In() | ast.NotIn() as how], [ast.GeneratorExp() | ast.Call() as items]
            ):
                found = call_of(contains, left, items)
                test = found if isinstance(how, ast.In) else ast.UnaryOp(ast.Not(), found)
                return ast.copy_location(test, node)
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.value, (ast.GeneratorExp, ast.Call)):
            node.value = call_of(drained, node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        unpacks = all(isinstance(each, (ast.Tuple, ast.List)) for each in node.targets)
        if unpacks and isinstance(node.value, ast.GeneratorExp):
            node.value = call_of(drained, node.value)
        return node


def rewrite(tree: ast.Module) -> None:
    ast.fix_missing_locations(StandIns(tree).visit(tree))


THIS_MODULE = sys.modules[__name__]


def install() -> None:
    vars(builtins)["__deep_calls__"] = THIS_MODULE
    vars(functools).update(_lru_cache_wrapper=cached, reduce=reduce)
    # For the innermost stand-in, which can give its frame back only once it has been entered.
    frames.reserve(1)
