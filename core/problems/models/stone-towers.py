# Towers of two stones leave the first player stuck only when N % 4 is 3.
stones = int(input())
print(2 if stones % 4 == 3 else 1)
