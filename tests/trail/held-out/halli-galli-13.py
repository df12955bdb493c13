from collections import deque

def solution():
    n, m = map(int, input().split())
    deck = {'do': deque(), 'su': deque()}
    field = {'do': [], 'su': []}
    enemy = {'do': 'su', 'su': 'do'}
    for _ in range(n):
        d, s = map(int, input().split())
        deck['do'].append(d)
        deck['su'].append(s)

    now = 'do'
    for _ in range(m):
        card = deck[now].pop()
        field[now].append(card)
        if not deck[now]:
            return enemy[now]

        winner = None
        if card == 5:
            winner = 'do'
        elif field[enemy[now]] and field[enemy[now]][-1] + card == 5:
            winner = 'su'

        if winner:
            # 상대 그라운드 먼저, 그 다음 내 그라운드
            for name in (enemy[winner], winner):
                while field[name]:
                    deck[winner].appendleft(field[name].pop())
        now = enemy[now]

    do_score = len(deck['do']) + len(field['do'])
    su_score = len(deck['su']) + len(field['su'])
    if do_score == su_score:
        return 'dosu'
    return 'do' if do_score > su_score else 'su'

print(solution())
