n, k = map(int, input().split())
money = list(map(int, input().split()))
money.sort(reverse=True)

count = 0
for won in money:
    if won <= k:
        count += k // won
        k = k % won
    if k == 0:
        break

if k == 0:
    print(count)
else:
    print(-1)
