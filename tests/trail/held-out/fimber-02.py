import sys


def get_moves(limit):
    moves = []
    a = 1
    b = 1
    while b <= limit:
        moves.append(b)
        a = b
        b = a + b
    return moves


def mex(s):
    k = 0
    while k in s:
        k += 1
    return k


def main():
    data = sys.stdin.read().split()
    piles = [int(x) for x in data[1:]]
    moves = get_moves(max(piles))
    grundy = [0]
    for size in range(1, max(piles) + 1):
        grundy.append(mex({grundy[size - mv] for mv in moves if mv <= size}))
    total = 0
    for p in piles:
        total ^= grundy[p]
    print("koosaga" if total else "cubelover")


main()
