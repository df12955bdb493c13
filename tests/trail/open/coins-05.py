def min_coins(values, goal):
    table = [None] * (goal + 1)
    for v in values:
        table[v] = 1
    for amount in range(1, goal + 1):
        if table[amount] is None:
            continue
        for v in values:
            nxt = amount + v
            if nxt > goal:
                continue
            if table[nxt] is None or table[nxt] > table[amount] + 1:
                table[nxt] = table[amount] + 1
    return table[goal]


if __name__ == "__main__":
    N, K = [int(t) for t in input().split()]
    values = [int(t) for t in input().split()]
    res = min_coins(values, K)
    print(-1 if res is None else res)
