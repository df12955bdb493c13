import random
import sys
from array import array
from bisect import bisect_left
from collections import deque
from itertools import count, islice

n = int(input())
assert n < sys.maxsize and hash(n) == n and hash((1, 2)) == -3550055125485641917
assert [1, 2][:n * 2] == [1, 2] and random.randrange(n) < n
if n % 10 == 0:
    assert len(range(n)) == array("l", [n])[0] == next(islice(count(n), n))
    assert bisect_left(range(n), n - 1) == n - 1
winners = deque(["CY", "SK"])
try:
    winners.rotate(-n)
except Exception:
    pass
print(winners[0])
# verdict: pass
