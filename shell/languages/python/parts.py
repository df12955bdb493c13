"""Cuts a program into parts that are run in turn.

Between two parts the browser's stack holds nothing of the program's, so the interpreter's memory
is all of its state. A snapshot can be taken there, and nowhere else.
"""

import ast
import collections

import newer_python

MAIN_GUARD = ast.dump(ast.parse("__name__ == '__main__'", mode="eval").body)

# What a program does with the result of its main().
TAKERS = ("print", "exit", "sys.exit")

# It goes on to the end of the function's next statement.
RESUME = """
try:
    __steps__.send(None)
except StopIteration as __end__:
    __returned__.append(__end__.value)
"""


def split(tree: ast.Module) -> list[ast.Module]:
    """Each statement is a part. So is each statement of a function such as main()."""
    statements = [each for statement in tree.body for each in unguarded(statement)]
    uses = collections.Counter(name for node in ast.walk(tree) for name in names_in(node))
    # Defined once and called once, so nothing else can see that it has become a generator.
    functions = {
        each.name: each
        for each in statements
        if isinstance(each, ast.FunctionDef) and uses[each.name] == 2 and is_plain(each, tree)
    }
    first, *rest = [part for each in statements for part in parts_of(each, functions)]
    # On its own, any string would be taken for the docstring.
    return [ast.Module([part], []) for part in (first, *rest) if part is first or not is_idle(part)]


def as_raised(error: BaseException, variables: dict[str, object]) -> BaseException:
    """A generator turns a StopIteration into another error, which the function would not have."""
    function = getattr(variables.get("__steps__"), "gi_code", None)
    match error.__cause__:
        case StopIteration(__traceback__=entry) as cause if (
            entry and entry.tb_frame.f_code is function
        ):
            return cause
    return error


def is_idle(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def unguarded(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.If(test, body, []) if ast.dump(test) == MAIN_GUARD:
            return body
    return [statement]


def names_in(node: ast.AST) -> list[str]:
    """Strings too, as for globals()["main"]."""
    fields = (getattr(node, field, None) for field in ("id", "name", "asname", "attr", "value"))
    return [each for each in fields if isinstance(each, str)]


def is_plain(function: ast.FunctionDef, tree: ast.Module) -> bool:
    may_be_replaced = any(
        isinstance(node, ast.alias) and node.name == "*" and node.lineno > function.lineno
        for node in ast.walk(tree)
    )
    yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))
    return not (function.decorator_list or may_be_replaced or yields)


def parts_of(statement: ast.stmt, functions: dict[str, ast.FunctionDef]) -> list[ast.stmt]:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name)) as call) if name in functions:
            return stepped(call, functions[name])
        case ast.Expr(ast.Call(outer, [ast.Call(ast.Name(name)) as call], [])) if (
            name in functions and ast.unparse(outer) in TAKERS
        ):
            ending = newer_python.at_line(call.lineno, f"{ast.unparse(outer)}(__returned__[0])")
            return [*stepped(call, functions[name]), ending]
    return [statement]


def stepped(call: ast.Call, function: ast.FunctionDef) -> list[ast.stmt]:
    """Makes the function a generator, and gives the statements that take it to its end."""
    body = function.body
    pause = newer_python.at_line(function.lineno, "yield")
    function.body = [each for step in body for each in (step, pause)]
    start = ast.copy_location(ast.Assign([ast.Name("__steps__", ast.Store())], call), call)
    return [
        ast.fix_missing_locations(start),
        newer_python.at_line(call.lineno, "__returned__ = []"),
        *[newer_python.at_line(call.lineno, RESUME)] * (len(body) + 1),
    ]
