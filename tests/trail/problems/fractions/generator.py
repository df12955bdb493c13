import random
import sys

random.seed(int(sys.argv[1]))
largest = random.choice([6, 12, 30, 1000, 10**9])
for _ in range(2):
    print(random.randint(1, largest), random.randint(1, largest))
