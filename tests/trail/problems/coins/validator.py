import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d* [1-9]\d*\n[1-9]\d*( [1-9]\d*)*\n", text)
n, target, *coins = map(int, text.split())
assert len(coins) == len(set(coins)) == n <= 10
assert target <= 1000 and max(coins) <= 2000
