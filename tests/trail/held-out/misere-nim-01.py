n = int(input())
arr = list(map(int, input().split()))

x = 0
only_one = True
for a in arr:
    x ^= a
    if a == 1:
        only_one = True
    else:
        only_one = False

if only_one:
    if n % 2 == 0:
        ans = "koosaga"
    else:
        ans = "cubelover"
else:
    if x != 0:
        ans = "koosaga"
    else:
        ans = "cubelover"
print(ans)
