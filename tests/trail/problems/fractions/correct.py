from math import gcd

a, b = map(int, input().split())
c, d = map(int, input().split())
top, bottom = a * d + c * b, b * d
common = gcd(top, bottom)
print(top // common, bottom // common)
