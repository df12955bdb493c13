# A line uses two corners and splits the rest into two games, whose Grundy numbers XOR.
# 선분은 꼭짓점 두 개를 쓰고 나머지를 두 게임으로 나눈다. 두 게임의 그런디 수는 XOR한다.
corners = int(input())
grundy = [0] * (corners + 1)
for size in range(2, corners + 1):
    reached = {grundy[left] ^ grundy[size - 2 - left] for left in range(size - 1)}
    while grundy[size] in reached:
        grundy[size] += 1
print(1 if grundy[corners] else 2)
