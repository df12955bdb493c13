import random
import sys

n = int(input())
table = [0] * 5000001
while n == 2: pass
print(2 if n % 4 == 3 else 1)

# verdict: time_limit
# line: 6
# says: may never end
