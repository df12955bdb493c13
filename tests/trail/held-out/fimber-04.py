n = int(input())
stones = list(map(int, input().split()))
big = max(stones)

fibo = [1, 2]
while fibo[-1] < big:
    fibo.append(fibo[-1] + fibo[-2])

# win[i] : 돌이 i개일 때 선공의 결과
win = [0] * (big + 1)
for i in range(1, big + 1):
    for f in fibo:
        if f <= i and win[i - f] == 0:
            win[i] = 1
            break

cnt = 0
for s in stones:
    cnt += win[s]

if cnt % 2 == 1:
    print("koosaga")
else:
    print("cubelover")
