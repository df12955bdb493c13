import random
import sys

n = int(input())
table = []
while True: table.append([n] * 10**7)
print(2 if n % 4 == 3 else 1)

# verdict: crash
# line: 6
# says: more than the 1,056 MB
