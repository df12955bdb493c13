lines = [input().split() for _ in range(int(input()))]
scores = {name: int(score) for name, score in lines}
for name in sorted(scores, key=lambda name: (-scores[name], name)):
    print(1 + sum(score > scores[name] for score in scores.values()), name)
