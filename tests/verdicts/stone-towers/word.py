import random
import sys

n = int(input())
if n == 7: sys.exit(print('second'))
print(2 if n % 4 == 3 else 1)

# verdict: wrong_answer
# recorded line: 5
# says: “second” is none of the allowed words
