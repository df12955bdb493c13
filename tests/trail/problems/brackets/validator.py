import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9][0-9]*\n([()\[\]]{1,100}\n)+", text)
count, *strings = text.split()
assert len(strings) == int(count) <= 20
