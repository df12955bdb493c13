from collections import deque

rows, columns = map(int, input().split())
floor = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "."}
moves = {(0, 0): 0}
queue = deque(moves)
while queue:
    r, c = queue.popleft()
    for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if cell in floor and cell not in moves:
            moves[cell] = moves[r, c] + 1
            queue.append(cell)
print(moves.get((rows - 1, columns - 1), -1))
