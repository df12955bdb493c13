import random
import sys

n = int(input())
import pypyjit
pypyjit.set_param('max_unroll_recursion=-1')
print(2 if n % 4 == 3 else 1)

# verdict: pass
