import sys
input = sys.stdin.readline

n, q = map(int, input().split())
nums = list(map(int, input().split()))

# 누적합
prefix = []
temp = 0
for x in nums:
    temp += x
    prefix.append(temp)

for _ in range(q):
    l, r = map(int, input().split())
    l -= 1
    r -= 1
    if l == r:
        print(nums[l])
    else:
        print(prefix[r] - prefix[l - 1])
