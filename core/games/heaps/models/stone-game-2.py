# Every move takes an odd number, so the second player ends an even pile, and loses.
# 항상 홀수 개를 가져가므로, 돌이 짝수 개이면 후공이 마지막 돌을 가져가서 진다.
stones = int(input())
print("SK" if stones % 2 == 0 else "CY")
