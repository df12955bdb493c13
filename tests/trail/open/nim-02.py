from collections import Counter

N = int(input())
P = list(map(int, input().split()))

counter = Counter(P)
rest = []
for size, c in counter.items():
    if c % 2 == 1:
        rest.append(size)

if len(rest) == 0:
    print("cubelover")
else:
    print("koosaga")
