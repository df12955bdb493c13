import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([4, 8, 15, 1000])
n, queries = random.randint(1, most), random.randint(1, most)
low, high = random.choice([(0, 9), (-9, 9), (-99, 99), (-(10**9), 10**9), (10**8, 10**9)])
print(n, queries)
print(*(random.randint(low, high) for _ in range(n)))
for _ in range(queries):
    print(*sorted(random.randint(1, n) for _ in range(2)))
