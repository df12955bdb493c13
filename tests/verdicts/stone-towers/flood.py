import random
import sys

n = int(input())
while n == 2: print(1)
print(2 if n % 4 == 3 else 1)

# verdict: wrong_answer
# line: 5
# says: printed too much
