def xor_all(lst):
    r = 0
    for v in lst:
        r = r ^ v
    return r

n = int(input())
piles = [int(s) for s in input().split()]
answer = 0
for i in range(n):
    others = [p for p in piles if p != piles[i]]
    rest = xor_all(others)
    for take in range(piles[i] + 1):
        left = piles[i] - take
        if left ^ rest == 0:
            answer += 1
print(answer)
