"""A solution as a student might write it. Tests turn on a fault by naming it in FAULTS."""

import sys
from collections import deque

FAULTS = ""


def play() -> str:
    cards, steps = map(int, input().split())
    decks: tuple[deque[int], ...] = (deque(), deque())
    grounds: tuple[list[int], ...] = ([], [])
    for _ in range(cards):
        for deck, card in zip(decks, sys.stdin.readline().split()):
            deck.appendleft(int(card))

    for step in range(steps):
        player = step % 2
        grounds[player].append(decks[player].popleft())
        if not decks[player]:
            return "do" if player else "su"
        a = grounds[0][-1] if grounds[0] else 0
        b = grounds[1][-1] if grounds[1] else 0
        if a == 5 or b == 5 or a + b == 5:
            ringer = 0 if a == 5 or b == 5 else 1
            for ground in (grounds[1 - ringer], grounds[ringer]):
                decks[ringer].extend(reversed(ground) if "not-flipped" in FAULTS else ground)
                ground.clear()

    lead = len(decks[0]) - len(decks[1])
    return "do" if lead > 0 else "su" if lead < 0 else "dosu"


print(play())
