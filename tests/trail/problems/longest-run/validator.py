import re
import sys

assert re.fullmatch(r"[A-Za-z]{1,100}\n", sys.stdin.read())
