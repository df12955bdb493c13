from itertools import accumulate

_, queries = map(int, input().split())
sums = [0, *accumulate(map(int, input().split()))]
for _ in range(queries):
    left, right = map(int, input().split())
    print(sums[right] - sums[left - 1])
