import sys
from functools import reduce
from operator import xor
from pathlib import Path

RIGHT, WRONG = 42, 43


def objection(piles: list[int], words: list[str]) -> str | None:
    total = reduce(xor, piles)
    if total == 0:
        return None if words == ["lose"] else "No move wins here."
    if len(words) != 2 or not all(word.isdecimal() and len(word) < 20 for word in words):
        return "A move wins here, so two numbers are due."
    number, taken = map(int, words)
    if not (1 <= number <= len(piles) and 1 <= taken <= piles[number - 1]):
        return "That move is against the rules."
    pile = piles[number - 1]
    return None if pile - taken == pile ^ total else "After that move the other player can win."


input_file, _, feedback = map(Path, sys.argv[1:4])
why = objection(list(map(int, input_file.read_text().split()))[1:], sys.stdin.read().split())
(feedback / "judgemessage.txt").write_text(why or "")
sys.exit(WRONG if why else RIGHT)
