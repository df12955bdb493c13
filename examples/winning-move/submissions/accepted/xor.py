from functools import reduce
from operator import xor

input()
piles = list(map(int, input().split()))
total = reduce(xor, piles)
for number, pile in enumerate(piles, 1):
    if pile ^ total < pile:
        print(number, pile - (pile ^ total))
        break
else:
    print("lose")
