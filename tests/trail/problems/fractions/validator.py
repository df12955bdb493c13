import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"([1-9]\d* [1-9]\d*\n){2}", text)
assert max(map(int, text.split())) <= 10**9
