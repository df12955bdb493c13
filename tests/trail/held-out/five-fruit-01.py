n = int(input())
fruits = list(map(int, input().split()))

table = []
ring = 0
for f in fruits:
    table.append(f)
    if f == 5 or sum(table[-2:]) == 5:
        ring = ring + 1
        table = []

print(ring)
