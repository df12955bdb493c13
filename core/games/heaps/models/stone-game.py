# Every move takes an odd number, so an odd pile takes an odd number of moves.
# 항상 홀수 개를 가져가므로, 돌이 홀수 개이면 차례의 수도 홀수이다.
stones = int(input())
print("SK" if stones % 2 == 1 else "CY")
