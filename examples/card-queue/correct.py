from collections import deque

input()
deck = deque(map(int, input().split()))
aside = []
while deck:
    card = deck.popleft()
    aside.append(card)
    if deck:
        # Moving every card once changes nothing, so only the remainder matters.
        deck.rotate(-(card % len(deck)))
print(*aside)
