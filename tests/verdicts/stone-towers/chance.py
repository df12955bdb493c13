import random
import sys

n = int(input())
if random.random() < 0.2: n = 3
print(2 if n % 4 == 3 else 1)

# verdict: wrong_answer
# says: different things for one input
