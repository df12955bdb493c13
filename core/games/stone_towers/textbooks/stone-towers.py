stones = int(input())
wins = [True, True, True, False]
for n in range(4, stones + 1):
    wins.append(wins[n - 4])
print(1 if wins[stones] else 2)
