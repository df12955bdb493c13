import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d*\n([a-z]{1,10} (0|[1-9]\d*)\n)+", text)
n, *words = text.split()
names, scores = words[::2], words[1::2]
assert len(names) == len(set(names)) == int(n) <= 100
assert all(int(score) <= 1000 for score in scores)
