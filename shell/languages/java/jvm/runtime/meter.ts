// Running code counts its work and its allocations here, and now and then lets the host look in.

/** Turns of a loop between two looks, which cost far more than a turn. */
const TANK = 20_000;

export const meter = {
  fuel: TANK,
  /** The bytes that may be allocated before the heap is next counted. */
  room: 0,
};

let look: () => void = () => {};

/** `onPulse` stops the run by throwing. */
export function watch(onPulse: () => void): void {
  look = onPulse;
}

export function pulse(): void {
  meter.fuel = TANK;
  look();
}

/** For work that is done in bulk, many elements in the time of one turn. */
export function spendOn(elements: number): void {
  meter.fuel -= elements >> 3;
}
