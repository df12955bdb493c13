"""A solution as a student might write it, which fills its table before it reads."""

import sys

LARGEST = 3_000_000

moves = [1, 2]
while moves[-1] <= LARGEST:
    moves.append(moves[-1] + moves[-2])

values = [0] * (LARGEST + 1)
for pile in range(1, LARGEST + 1):
    reached = set()
    for move in moves:
        if move > pile:
            break
        reached.add(values[pile - move])
    while values[pile] in reached:
        values[pile] += 1

sys.stdin.readline()
total = 0
for word in sys.stdin.readline().split():
    total ^= values[int(word)]
print("koosaga" if total else "cubelover")
