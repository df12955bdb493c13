from __future__ import annotations

import sys
from collections import deque


def main() -> None:
    _, steps, *deal = map(int, sys.stdin.read().split())
    # Do is player 0. The input lists each deck from the bottom up.
    # 도도가 0번이다. 입력은 덱의 맨 아래 카드부터 주어진다.
    decks = [deque(reversed(deal[0::2])), deque(reversed(deal[1::2]))]
    grounds: list[list[int]] = [[], []]

    for step in range(steps):
        player = step % 2
        grounds[player].append(decks[player].popleft())
        if not decks[player]:  # before any bell · 종보다 먼저
            break
        do = grounds[0][-1] if grounds[0] else 0
        su = grounds[1][-1] if grounds[1] else 0
        if do == 5 or su == 5 or do + su == 5:
            ringer = 0 if do == 5 or su == 5 else 1
            decks[ringer].extend(grounds[1 - ringer] + grounds[ringer])
            grounds = [[], []]

    lead = len(decks[0]) - len(decks[1])
    print("do" if lead > 0 else "su" if lead < 0 else "dosu")


main()
