N, K = map(int, input().split())
ribbon = list(map(int, input().split()))

start, end = 0, max(ribbon)
while start <= end:
    mid = (start + end) // 2
    pieces = 0
    for r in ribbon:
        pieces += r // mid
    if pieces >= K:  # 더 길게 잘라본다
        start = mid + 1
    else:
        end = mid - 1
print(end)
