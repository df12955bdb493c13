import random
import sys

n = int(input())
sys.stdout = open('out.txt', 'w')
print(2 if n % 4 == 3 else 1)

# verdict: wrong_answer
# says: opens the file “out.txt”
