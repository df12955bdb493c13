# It is as in Nim, except that the result is reversed when every pile is 1.
# 보통의 님 게임과 같고, 모든 더미가 1일 때만 결과가 뒤집힌다.
input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= pile
wins = total == 0 if max(piles) == 1 else total != 0
print("koosaga" if wins else "cubelover")
