import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d* [1-9]\d*\n[1-9]\d*( [1-9]\d*)*\n", text)
n, needed, *ribbons = map(int, text.split())
assert len(ribbons) == n <= 100 and max(ribbons) <= 2 * 10**9
assert needed <= min(sum(ribbons), 10**6)
