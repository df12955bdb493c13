def winner(stone):
    # 1:SK 2:CY 3:SK 4:SK 5:SK 6:SK 7:CY 반복
    r = stone % 7
    if r == 0 or 2:
        name = "CY"
    else:
        name = "SK"
    return name


stone = int(input().strip())
print(winner(stone))
