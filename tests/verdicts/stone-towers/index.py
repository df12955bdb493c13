import random
import sys

n = int(input())
def last(cards):
  return cards[-1]
last([1] * (n < 9))
print(2 if n % 4 == 3 else 1)

# verdict: crash
# line: 6
# says: IndexError is not caught
