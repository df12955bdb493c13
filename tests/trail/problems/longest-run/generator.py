import random
import sys

random.seed(int(sys.argv[1]))
letters = random.choice(["ab", "abc", "aAbB", "aAzZ", "xyzXYZ"])
print("".join(random.choices(letters, k=random.randint(1, random.choice([5, 10, 20, 100])))))
