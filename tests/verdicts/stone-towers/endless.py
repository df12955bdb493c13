n = int(input())
cards = [0] * 1000000
while n == 2:
    for _ in range(9):
        cards.append(cards.pop())
    card = cards.pop(0)
    cards.append(card)
print(2 if n % 4 == 3 else 1)

# verdict: time_limit
# line: 6
# says: Much of the program’s time goes here
# says: may never end
