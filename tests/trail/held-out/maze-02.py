from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]

def bfs():
    q = deque([(0, 0)])
    dist[0][0] = 0
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            try:
                if miro[nx][ny] == '.' and dist[nx][ny] == -1:
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
            except IndexError:
                pass

n, m = map(int, input().split())
miro = []
for i in range(n):
    miro.append(list(input()))
dist = [[-1 for j in range(m)] for i in range(n)]
bfs()
print(dist[n - 1][m - 1])
