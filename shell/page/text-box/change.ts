// A change of the text in the box: what was typed, and where it ends.

/** In UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Typing {
  text: string;
  /** The event's inputType. Typing of another kind is a new step to undo. */
  kind: string;
  /** The selection just before. Null while a syllable is being composed. */
  replaced: Span | null;
  caret: number;
}

/** Whole blocks are compared first, which is many times quicker for a long text. */
const STRIDES = [4096, 1];

function lengthShared(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of STRIDES)
    while (length + stride <= most && agree(length, length + stride)) length += stride;
  return length;
}

const fromEnd = (text: string, from: number, to: number) =>
  text.slice(text.length - to, text.length - from);

/** Where `after` stops differing from `before`. */
export function endOfChange(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  const front = lengthShared(
    shorter,
    (from, to) => before.slice(from, to) === after.slice(from, to),
  );
  const back = lengthShared(
    shorter - front,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  return after.length - back;
}
