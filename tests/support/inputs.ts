// Seeded inputs for tests.

/** Returns a function that gives whole numbers from 1 to its argument. */
export function dice(seed: number): (sides: number) => number {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % sides);
  };
}

export function deal(cards: number, steps: number, seed = 1, highest = 5): string {
  const roll = dice(seed);
  const rows = Array.from({ length: cards }, () => `${roll(highest)} ${roll(highest)}\n`);
  return `${cards} ${steps}\n${rows.join("")}`;
}

export function piles(count: number, largest: number, seed = 1): string {
  const roll = dice(seed);
  return `${count}\n${Array.from({ length: count }, () => roll(largest)).join(" ")}\n`;
}
