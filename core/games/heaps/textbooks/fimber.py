LARGEST = 3_000_000

moves = [1, 2]
while moves[-1] + moves[-2] <= LARGEST:
    moves.append(moves[-1] + moves[-2])

values = [0] * (LARGEST + 1)
for pile in range(1, LARGEST + 1):
    reached = [False] * 32
    for move in moves:
        if move > pile:
            break
        reached[values[pile - move]] = True
    values[pile] = reached.index(False)

input()
total = 0
for pile in map(int, input().split()):
    total ^= values[pile]
print("koosaga" if total else "cubelover")
