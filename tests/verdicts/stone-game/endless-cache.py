import sys
from functools import cache

sys.setrecursionlimit(10**5)


@cache
def wins(n):
    return not wins(n - 1) or not wins(n - 3)


print("SK" if wins(int(input())) else "CY")
# verdict: crash
# line: 9
# says: RecursionError
