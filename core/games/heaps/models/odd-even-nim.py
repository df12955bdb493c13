# An odd pile n has the Grundy number (n + 1) / 2, and an even one n / 2 - 1.
# 크기가 n인 더미의 그런디 수는 n이 홀수이면 (n + 1) / 2, 짝수이면 n / 2 - 1이다.
input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= (pile + 1) // 2 if pile % 2 == 1 else pile // 2 - 1
print("koosaga" if total else "cubelover")
