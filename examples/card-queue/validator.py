import re
import sys

text = sys.stdin.read()
if not re.fullmatch(r"[1-9][0-9]*\n[1-9][0-9]*( [1-9][0-9]*)*\n", text):
    sys.exit("There must be N on one line, and positive numbers on the next.")
n, *cards = map(int, text.split())
if n > 1000 or len(cards) != n:
    sys.exit("N must be the number of cards, and at most 1000.")
if max(cards) > 10**9:
    sys.exit("A card's number is at most 1000000000.")
