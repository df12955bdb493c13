import random
import sys

n = int(input())
if n
print(2 if n % 4 == 3 else 1)

# verdict: compile_error
# line: 5
# says: Line 5: Python cannot read this
