n = int(input())
cards = input().split()
order = []

while len(cards) > 1:
    c = cards[0]
    del cards[0]
    order.append(c)
    times = int(c) % n
    for _ in range(times):
        cards.append(cards.pop(0))

order.append(cards[0])
print(" ".join(order))
