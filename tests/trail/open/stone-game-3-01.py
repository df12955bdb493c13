N = int(input())
turn = 0  # 0 상근, 1 창영

while N > 0:
    if N >= 4:
        N -= 4
    elif N >= 3:
        N -= 3
    else:
        N -= 1
    turn = 1 - turn

if turn == 1:
    print("SK")
else:
    print("CY")
