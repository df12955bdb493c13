// Running code counts its work and its allocations here, and now and then lets the host look in.

/** Turns of a loop between two looks, which cost far more than a turn. */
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

/** For work that is done in bulk, many elements in the time of one turn. */
export function spendOn(elements: number): void {
  meter.fuel -= elements >> 3;
}
