// Running code counts its work and its allocations here, and polls the host when its fuel runs out.

/** Iterations between two polls. A poll costs far more than an iteration. */
const FUEL_PER_POLL = 20_000;

export const meter = {
  fuel: FUEL_PER_POLL,
  /** The bytes that may be allocated before the heap is next counted. */
  room: 0,
};

let look: () => void = () => {};

/** `onPoll` stops the run by throwing. */
export function watch(onPoll: () => void): void {
  look = onPoll;
}

export function poll(): void {
  meter.fuel = FUEL_PER_POLL;
  look();
}

/** For work that is done in bulk, where eight elements count as one iteration. */
export function spendOn(elements: number): void {
  meter.fuel -= elements >> 3;
}
