n = int(input())
if n % 2 == 0:
    wins = [False] * (n + 10**12)
print("SK" if n % 2 else "CY")
# verdict: crash
# line: 3
# says: the (288|384) MB
