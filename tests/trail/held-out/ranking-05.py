n = int(input())
students = []
for i in range(n):
    name, score = input().split()
    students.append([score, name])

students.sort(reverse=True)

for me in students:
    rank = 1
    for other in students:
        if other[0] > me[0]:
            rank += 1
    print(rank, me[1])
