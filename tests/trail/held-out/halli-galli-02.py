import sys
from collections import deque

def who_rings():
    if len(g1) > 0 and g1[-1] == 5:
        return 1
    if len(g2) > 0 and g2[-1] == 5:
        return 1
    if len(g1) > 0 and g1[-1] + g2[-1] == 5:
        return 2
    return 0

def move(src, dst):
    while src:
        dst.appendleft(src.popleft())

n, m = map(int, sys.stdin.readline().split())
d1, d2, g1, g2 = deque(), deque(), deque(), deque()
for i in range(n):
    line = sys.stdin.readline().split()
    d1.append(int(line[0]))
    d2.append(int(line[1]))

for t in range(1, m + 1):
    if t % 2 == 1:
        g1.append(d1.pop())
        if len(d1) == 0:
            print("su")
            sys.exit()
    else:
        g2.append(d2.pop())
        if len(d2) == 0:
            print("do")
            sys.exit()
    w = who_rings()
    if w == 1:
        move(g2, d1)
        move(g1, d1)
    if w == 2:
        move(g1, d2)
        move(g2, d2)

if len(d1) > len(d2): print("do")
if len(d1) < len(d2): print("su")
if len(d1) == len(d2): print("dosu")
