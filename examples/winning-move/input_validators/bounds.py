import re
import sys

VALID = 42

text = sys.stdin.read()
if not re.fullmatch(r"[1-9][0-9]*\n[1-9][0-9]*( [1-9][0-9]*)*\n", text):
    sys.exit("There must be N on one line, and positive numbers on the next.")
n, *piles = map(int, text.split())
if n > 100 or len(piles) != n or max(piles) > 10**9:
    sys.exit("There must be N piles, at most 100, of at most 1000000000 stones each.")
sys.exit(VALID)
