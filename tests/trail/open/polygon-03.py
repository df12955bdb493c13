import sys
sys.setrecursionlimit(10 ** 5)

memo = {0: 0, 1: 0}


def sg(n, seen=set()):
    if n in memo:
        return memo[n]
    for left in range(n - 1):
        right = n - 2 - left
        seen.add(sg(left) ^ sg(right))
    g = 0
    while g in seen:
        g += 1
    memo[n] = g
    return g


if sg(int(input())) > 0:
    print(1)
else:
    print(2)
