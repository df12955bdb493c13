import resource
import sys
from functools import lru_cache, reduce

resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
sys.setrecursionlimit(10**6)


@lru_cache(maxsize=None)
def wins(n):
    return any(not wins(n - k) for k in (1, 3) if k <= n)


WAYS = [
    lambda n: all(down(k) == 0 for k in [n]) - 1,
    lambda n: max(down(k) for k in [n]),
    lambda n: min([n], key=down) - n,
    lambda n: sorted([n], key=down)[0] - n,
    lambda n: sum(map(down, [n])),
    lambda n: set(down(k) for k in [n]).pop(),
    lambda n: tuple(filter(down, [n])).count(n),
    lambda n: int("".join(str(down(k)) for k in [n])),
    lambda n: next(down(k) for k in [n]),
    lambda n: int(1 in (down(k) for k in [n])),
    lambda n: reduce(lambda _, k: down(k), [n], 0),
]


def down(n):
    return n and WAYS[n % len(WAYS)](n - 1)


n = int(input())
if n == 7:
    assert not wins(100_000) and down(20_000) == 0
    assert wins.cache_info().misses == 100_001
print("SK" if n % 2 else "CY")
# verdict: pass
