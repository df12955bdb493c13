import random
import sys

random.seed(int(sys.argv[1]))
most, largest, target = random.choice([(3, 8, 12), (4, 12, 30), (6, 50, 200), (10, 2000, 1000)])
n = random.randint(1, most)
print(n, random.randint(1, target))
print(*random.sample(range(1, largest + 1), n))
