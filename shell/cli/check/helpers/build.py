"""Compiles main.py to main.pyc. The text is UTF-8 by now, whatever encoding it declares."""

import importlib.util
import marshal
import sys
import traceback
from pathlib import Path

try:
    code = compile(Path("main.py").read_text("utf-8"), "main.py", "exec", dont_inherit=True)
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
Path("main.pyc").write_bytes(UNCHECKED_HEADER + marshal.dumps(code))
