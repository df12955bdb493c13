from collections import deque


class Player:
    def __init__(self, name):
        self.name = name
        self.deck = deque()
        self.ground = deque()

    def top(self):
        return self.ground[-1] if self.ground else 0

    def flip(self):
        self.ground.append(self.deck.popleft())

    def take(self, other):
        while other.ground:
            self.deck.append(other.ground.popleft())
        while self.ground:
            self.deck.append(self.ground.popleft())


def game(p1, p2, rounds):
    for r in range(rounds):
        for p in (p1, p2):
            p.flip()
            if len(p.deck) == 0:
                return
            if p1.top() == 5 or p2.top() == 5:
                p1.take(p2)
            elif p1.top() + p2.top() == 5:
                p2.take(p1)


N, M = map(int, input().split())
dodo = Player("do")
suyeon = Player("su")
for i in range(N):
    x, y = input().split()
    dodo.deck.appendleft(int(x))
    suyeon.deck.appendleft(int(y))
game(dodo, suyeon, M)
if len(dodo.deck) == len(suyeon.deck):
    print("dosu")
else:
    print(max(dodo, suyeon, key=lambda p: len(p.deck)).name)
