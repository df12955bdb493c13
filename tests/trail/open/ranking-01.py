from collections import defaultdict

groups = defaultdict(list)
for _ in range(int(input())):
    info = input().split()
    groups[int(info[1])].append(info[0])

# 점수가 높은 순서대로
place = 1
for point in sorted(groups.keys())[::-1]:
    names = sorted(groups[point])
    for name in names:
        print(f"{place} {name}")
    place += 1
