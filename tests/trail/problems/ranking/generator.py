import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([4, 6, 10, 100]))
largest = random.choice([2, 5, 20, 100, 1000])
names: list[str] = []
while len(names) < n:
    name = "".join(random.choices("abimno", k=random.randint(1, random.choice([3, 3, 10]))))
    if name not in names:
        names.append(name)
print(n)
for name in names:
    print(name, random.randint(0, largest))
