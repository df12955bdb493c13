# A position wins if some move leaves the other player one that loses.
# 상대에게 필패 상태를 넘겨줄 수 있으면 필승 상태이다.
stones = int(input())
wins = [False] * (stones + 1)
for left in range(1, stones + 1):
    wins[left] = any(take <= left and not wins[left - take] for take in (1, 3, 4))
print("SK" if wins[stones] else "CY")
