def gcd(x, y):
    while y != 0:
        x, y = y, x % y
    return x

a1, b1 = map(int, input().split())
a2, b2 = map(int, input().split())

bunja = a1 * b2 + a2 * b1
bunmo = b1 * b2

# 약분
bunja = bunja // gcd(bunja, bunmo)
bunmo = bunmo // gcd(bunja, bunmo)

print(bunja, bunmo)
