from functools import reduce

n = int(input())
heaps = list(map(int, input().split()))
s = reduce(lambda a, b: a ^ b, heaps)

if s == 0:
    print("lose")
else:
    biggest = max(heaps)
    where = heaps.index(biggest)
    remain = biggest ^ s
    print(where + 1, biggest - remain)
