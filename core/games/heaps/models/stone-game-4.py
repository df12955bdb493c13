# Whoever finds no stones has won, since the other player took the last.
# 돌이 0개이면 상대가 마지막 돌을 가져간 것이므로 필승 상태이다.
stones = int(input())
wins = [True] * (stones + 1)
for left in range(1, stones + 1):
    wins[left] = any(take <= left and not wins[left - take] for take in (1, 3, 4))
print("SK" if wins[stones] else "CY")
