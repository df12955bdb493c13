"""Finds what a program needs of a Python that is newer than the judge's."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterable, Iterator

JUDGES_VERSION = (3, 13)

# What the next versions have added to the modules that solutions use.
NEWER_NAMES = {
    "functools": "Placeholder",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "math": "fmax fmin integer isnormal issubnormal signbit",
    "operator": "is_none is_not_none",
}

# Each host has this module, which is told of all that is found as the program runs.
NOTE = '__import__("nimbell_notes").note'


def newer_syntax(source: str) -> Iterator[tuple[int, str]]:
    try:
        ast.parse(source, feature_version=JUDGES_VERSION)
    except SyntaxError as error:
        yield error.lineno or 0, error.msg


def newer_names(tree: ast.Module) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}

    # From what the program would write, to what it means.
    newer = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                for name in NEWER_NAMES.get(alias.name, "").split():
                    newer[f"{alias.asname or alias.name}.{name}"] = f"{alias.name}.{name}"
        elif isinstance(node, ast.ImportFrom):
            imported = [alias.name for alias in node.names]
            for name in NEWER_NAMES.get(node.module or "", "").split():
                if name in imported:
                    yield node.lineno, f"{node.module}.{name}"
                elif "*" in imported and name not in own:
                    newer[name] = f"{node.module}.{name}"

    for node in nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and newer and ast.unparse(node) in newer:
            yield node.lineno, newer[ast.unparse(node)]


def at_line(line: int, source: str) -> ast.stmt:
    statement = ast.parse(source).body[0]
    for node in ast.walk(statement):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return statement


class EagerAnnotations(ast.NodeTransformer):
    """Evaluates each annotation where the judge's Python does, and notes any error."""

    is_in_function = False

    def tried(self, annotation: ast.expr) -> ast.stmt:
        line = annotation.lineno
        note = f"{NOTE}('annotation', {line})"
        return at_line(line, f"try: ({ast.unparse(annotation)},)\nexcept Exception: {note}")

    def visit_scope(self, node: ast.AST, is_function: bool) -> None:
        outer, self.is_in_function = self.is_in_function, is_function
        self.generic_visit(node)
        self.is_in_function = outer

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.visit_scope(node, is_function=False)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.stmt]:
        self.visit_scope(node, is_function=True)
        parameters = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        annotations = [*(each.annotation for each in parameters), node.returns]
        is_generic = getattr(node, "type_params", None)
        return [*(self.tried(each) for each in annotations if each and not is_generic), node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node] if self.is_in_function else [node, self.tried(node.annotation)]


def add_notes(tree: ast.Module, source: str, prelude: Iterable[str] = ()) -> None:
    """Makes the program run the prelude, import nimbell_notes, and report to it."""
    first = int(ast.get_docstring(tree) is not None)
    futures = []
    for statement in tree.body[first:]:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            futures += [alias.name for alias in statement.names]
            first += 1

    notes = [*prelude, NOTE]
    if sys.version_info[:2] > JUDGES_VERSION:
        found = [*newer_syntax(source), *newer_names(tree)]
        notes += [f"{NOTE}('newerFeature', {line}, {name!r})" for line, name in found]
        if "annotations" not in futures:
            EagerAnnotations().visit(tree)
    tree.body[first:first] = [at_line(1, note) for note in notes]
