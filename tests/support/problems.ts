// Problems that are folders, and programs for them.
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const JURY_LANGUAGES = ["c", "cpp", "python", "java", "javascript"];

export function filesIn(folder: string): Record<string, string> {
  const paths = globSync("**", { cwd: folder }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** For tests/problems/. It is right, and never prints what the right solution does from 4 on. */
export const HALVES = `#include <stdio.h>
int main(void) { int n; scanf("%d", &n); printf("%d %d\\n", n / 2, n - n / 2); }`;

/** The same, but wrong for odd numbers. */
export const EQUAL_HALVES = HALVES.replace("n - n / 2", "n / 2");

/** For examples/card-queue. It goes wrong at a card of 60 or more with three others left. */
export const QUEUE_SLIP = `from collections import deque
input()
deck, aside = deque(map(int, input().split())), []
while deck:
    card = deck.popleft()
    aside.append(card)
    if deck:
        deck.rotate(-((card + (card >= 60 and len(deck) > 2)) % len(deck)))
print(*aside)
`;

/** For examples/winning-move. It is right, and takes from the last pile that it can. */
export const LAST_PILE = `input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= pile
moves = [(at + 1, pile - (pile ^ total)) for at, pile in enumerate(piles) if pile ^ total < pile]
print(*moves[-1] if moves else ["lose"])
`;

export const SUM = "print(sum(map(int, input().split())))\n";
export const SUM_PAIRS = { "1.in": "1 2\n", "1.out": "3\n", "2.in": "10 -20\n", "2.out": "-10\n" };
