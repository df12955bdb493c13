input()
piles = list(map(int, input().split()))
largest = max(piles)

moves = [1, 2]
while moves[-1] + moves[-2] <= largest:
    moves.append(moves[-1] + moves[-2])

values = [0] * (largest + 1)
for pile in range(1, largest + 1):
    reached = [False] * 32
    for move in moves:
        if move > pile:
            break
        reached[values[pile - move]] = True
    values[pile] = reached.index(False)

total = 0
for pile in piles:
    total ^= values[pile]
print("koosaga" if total else "cubelover")
