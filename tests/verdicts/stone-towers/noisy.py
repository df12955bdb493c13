import random
import sys

n = int(input())
print('x' * 999999, file=sys.stderr)
1 / 0
print(2 if n % 4 == 3 else 1)

# verdict: crash
# line: 6
# says: ZeroDivisionError
