from collections import deque
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
do = deque()
su = deque()
for _ in range(n):
    a, b = map(int, input().split())
    do.append(a)
    su.append(b)

do_g = []
su_g = []
do_top = 0
su_top = 0
for i in range(m):
    if i % 2 == 0:
        do_top = do.pop()
        do_g.append(do_top)
    else:
        su_top = su.pop()
        su_g.append(su_top)
    if not do or not su:
        break
    # 도도가 종을 침
    if do_top == 5 or su_top == 5:
        do.extendleft(su_g + do_g)
        do_g = []
        su_g = []
        do_top = 0
        su_top = 0
    # 수연이 종을 침
    elif do_top + su_top == 5:
        su.extendleft(do_g + su_g)
        do_g = []
        su_g = []
        su_top = 0

if len(do) > len(su):
    print("do")
elif len(do) < len(su):
    print("su")
else:
    print("dosu")
