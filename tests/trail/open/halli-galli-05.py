N, M = map(int, input().split())
cards = [list(map(int, input().split())) for _ in range(N)]
cards.reverse()
deck = [[c[0] for c in cards], [c[1] for c in cards]]
ground = [[]] * 2

turn = 0
while M > 0:
    M -= 1
    ground[turn].append(deck[turn].pop(0))
    if deck[turn] == []:
        break
    tops = [g[-1] for g in ground if g]
    bell = -1
    if 5 in tops:
        bell = 0
    elif sum(tops) == 5:
        bell = 1
    if bell != -1:
        deck[bell] += ground[1 - bell]
        deck[bell] += ground[bell]
        ground[0].clear()
        ground[1].clear()
    turn = 1 - turn

diff = len(deck[0]) - len(deck[1])
print('do' if diff > 0 else 'su' if diff < 0 else 'dosu')
