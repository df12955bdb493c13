# A move wins if it leaves an XOR of 0. Each pile has one such size, which must be smaller.
# XOR을 0으로 만드는 수가 이기는 수이다. 더미마다 그런 크기가 하나 있고, 지금보다 작아야 한다.
input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= pile
print(sum((pile ^ total) < pile for pile in piles))
