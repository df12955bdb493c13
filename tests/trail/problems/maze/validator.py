import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d* [1-9]\d*\n([.#]+\n)+", text)
rows, columns, *grid = text.split()
assert len(grid) == int(rows) <= 30
assert all(len(row) == int(columns) <= 30 for row in grid)
assert grid[0][0] == grid[-1][-1] == "."
