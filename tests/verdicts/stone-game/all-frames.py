import sys
import threading
from functools import cache


def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth


@cache
def cached(depth):
    return depth if depth == 1000 else cached(depth + 1)


depths = [deepest(2)]
n = int(input())
if n == 7:
    depths = [cached(2)]
if n == 8:
    sys.setrecursionlimit(3000)
    thread = threading.Thread(target=lambda: depths.append(deepest(5) - 2000))
    thread.start()
    thread.join()
assert set(depths) == {1000}, depths
print("SK" if n % 2 else "CY")
# verdict: pass
