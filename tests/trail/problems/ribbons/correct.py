_, needed = map(int, input().split())
ribbons = list(map(int, input().split()))
low, high = 1, max(ribbons)
while low < high:
    middle = (low + high + 1) // 2
    if sum(ribbon // middle for ribbon in ribbons) >= needed:
        low = middle
    else:
        high = middle - 1
print(low)
