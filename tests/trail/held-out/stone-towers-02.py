import sys

n = int(sys.stdin.readline())

small = {1: 1, 2: 1, 3: 2, 4: 1, 5: 1}

if n in small:
    result = small[n]
elif n % 3 == 0:
    result = 2
else:
    result = 1

print(result)
