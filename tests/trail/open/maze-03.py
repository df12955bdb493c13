R, C = map(int, input().split())
board = [input() for _ in range(R)]
INF = 10 ** 9

dp = [[INF] * C for _ in range(R)]
dp[0][0] = 0
for i in range(R):
    for j in range(C):
        if board[i][j] == '#':
            continue
        if i > 0:
            dp[i][j] = min(dp[i][j], dp[i - 1][j] + 1)
        if j > 0:
            dp[i][j] = min(dp[i][j], dp[i][j - 1] + 1)

if dp[R - 1][C - 1] >= INF:
    print(-1)
else:
    print(dp[R - 1][C - 1])
