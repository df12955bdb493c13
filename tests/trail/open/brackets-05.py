T = int(input())
for tc in range(T):
    s = input()
    small = 0
    big = 0
    ok = True
    for ch in s:
        if ch == '(':
            small += 1
        elif ch == '[':
            big += 1
        elif ch == ')':
            small -= 1
        else:
            big -= 1
        if small < 0 or big < 0:
            ok = False
    if ok and small == 0 and big == 0:
        print("YES")
    else:
        print("NO")
