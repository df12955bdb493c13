import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, random.choice([3, 6, 20]))
print(count)
for _ in range(count):
    chars: list[str] = []
    for _ in range(random.randint(1, random.choice([2, 4, 4, 50]))):
        at = random.randint(0, len(chars))
        chars[at:at] = random.choice(["()", "[]"])
    at = random.randrange(len(chars) - 1)
    change = random.choice(["none", "none", "drop", "swap", "replace"])
    if change == "drop":
        del chars[at + random.randint(0, 1)]
    elif change == "swap":
        chars[at], chars[at + 1] = chars[at + 1], chars[at]
    elif change == "replace":
        chars[at] = random.choice("()[]")
    print("".join(chars))
