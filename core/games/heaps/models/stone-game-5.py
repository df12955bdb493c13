# Every move takes an odd number, so only the parity counts. N needs 64 bits.
# 항상 홀수 개를 가져가므로 홀짝만 보면 된다. N에는 64비트가 필요하다.
stones = int(input())
print("SK" if stones % 2 == 1 else "CY")
