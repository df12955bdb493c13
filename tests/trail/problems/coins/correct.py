_, target = map(int, input().split())
coins = list(map(int, input().split()))
never = target + 1
fewest = [0]
for amount in range(1, target + 1):
    fewest.append(min((fewest[amount - c] + 1 for c in coins if c <= amount), default=never))
print(fewest[target] if fewest[target] < never else -1)
