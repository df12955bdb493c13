import random
import sys

n = int(input())
sys.stdin = open('input.txt')
print(2 if n % 4 == 3 else 1)

# verdict: crash
# line: 5
# says: opens the file “input.txt”
