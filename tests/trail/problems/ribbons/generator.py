import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([3, 5, 8, 100]))
largest = random.choice([5, 20, 100, 1000, 2 * 10**9])
ribbons = [random.randint(1, largest) for _ in range(n)]
print(n, random.randint(1, min(sum(ribbons), random.choice([3, 10, 30, 10**6]))))
print(*ribbons)
