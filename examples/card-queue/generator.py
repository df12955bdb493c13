import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([5, 50, 1000]))
largest = random.choice([5, 100, 10**9])
print(n)
print(*(random.randint(1, largest) for _ in range(n)))
