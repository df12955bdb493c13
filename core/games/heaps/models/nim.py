# The first player loses exactly when the XOR of the piles is 0.
# 더미의 크기를 모두 XOR한 값이 0일 때만 선공이 진다.
input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= pile
print("koosaga" if total else "cubelover")
