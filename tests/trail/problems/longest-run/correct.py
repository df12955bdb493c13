from itertools import groupby

runs = [(letter, len(list(run))) for letter, run in groupby(input().upper())]
print(*max(runs, key=lambda run: run[1]))
