// Right programs for the heap problems on the way to Fimber, as students write them.

const PILES = "n = int(input())\npiles = list(map(int, input().split()))\n";

export const SERIES = {
  "stone-game-3": `n = int(input())
wins = [False] * 1001
wins[1] = wins[3] = wins[4] = True
for i in range(5, n + 1):
    wins[i] = not (wins[i - 1] and wins[i - 3] and wins[i - 4])
print("SK" if wins[n] else "CY")`,
  "stone-game-7": `n = int(input())
if n % 5 in (0, 2):
    print("CY")
else:
    print("SK")`,
  nim: `${PILES}x = 0
for pile in piles:
    x ^= pile
print("koosaga" if x else "cubelover")`,
  "nim-moves": `${PILES}x = 0
for pile in piles:
    x ^= pile
count = 0
for pile in piles:
    if x ^ pile < pile:
        count += 1
print(count)`,
  polygon: `n = int(input())
g = [0] * (n + 1)
for size in range(2, n + 1):
    seen = set()
    for k in range(size // 2):
        seen.add(g[k] ^ g[size - 2 - k])
    while g[size] in seen:
        g[size] += 1
print(1 if g[n] else 2)`,
};

export const STONE_GAME_6_IN_C = `#include <stdio.h>
int main(void) {
  long long n;
  scanf("%lld", &n);
  puts(n % 7 == 0 || n % 7 == 2 ? "CY" : "SK");
}`;
