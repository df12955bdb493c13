from __future__ import annotations

from collections import deque


def play() -> str:
    cards, steps = map(int, input().split())
    decks: list[deque[int]] = [deque(), deque()]
    grounds: list[list[int]] = [[], []]
    for _ in range(cards):
        do, su = map(int, input().split())
        decks[0].appendleft(do)
        decks[1].appendleft(su)

    for step in range(steps):
        player = step % 2
        grounds[player].append(decks[player].popleft())
        if not decks[player]:
            break
        a = grounds[0][-1] if grounds[0] else 0
        b = grounds[1][-1] if grounds[1] else 0
        if a == 5 or b == 5 or a + b == 5:
            ringer = 0 if a == 5 or b == 5 else 1
            for ground in (grounds[1 - ringer], grounds[ringer]):
                decks[ringer].extend(ground)
                ground.clear()

    lead = len(decks[0]) - len(decks[1])
    return "do" if lead > 0 else "su" if lead < 0 else "dosu"


print(play())
