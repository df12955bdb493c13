"""Compiles main.py to main.pyc. The text is UTF-8 by now, whatever encoding it declares."""

import ast
import importlib.util
import marshal
import py_compile
import sys
import traceback
from pathlib import Path

from newer_python import add_notes

source = Path("main.py").read_text("utf-8")
try:
    compile(source, "main.py", "exec", dont_inherit=True)
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

sys.setrecursionlimit(100_000)  # for the tree of a long chain of elif
tree = ast.parse(source)
add_notes(tree, source, ['__import__("late_site")'])
code = compile(tree, "main.py", "exec", dont_inherit=True)

UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
Path("main.pyc").write_bytes(UNCHECKED_HEADER + marshal.dumps(code))

# The runs cannot write here, and would each compile these anew.
for helper in "late_site.py", "nimbell_notes.py":
    py_compile.compile(helper)
