import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([3, 6, 9, 30])
rows, columns = random.randint(1, most), random.randint(1, most)
walls = random.choice([0.1, 0.2, 0.3])
grid = [["#" if random.random() < walls else "." for _ in range(columns)] for _ in range(rows)]
if random.random() < 0.3:
    # Long walls with one gap each make the way wind.
    grid = [["#" if r % 2 else "."] * columns for r in range(rows)]
    for row in grid:
        row[random.randrange(columns)] = "."
grid[0][0] = grid[-1][-1] = "."
print(rows, columns)
for row in grid:
    print("".join(row))
