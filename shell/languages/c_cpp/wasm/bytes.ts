// The numbers and strings of WebAssembly's binary format.

export class Cursor {
  at: number;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("The module ends too soon");
    return byte;
  }

  /**
   * Reads an unsigned LEB128. For a signed one it skips the right bytes, but the value is wrong.
   */
  number(): number {
    let value = 0;
    for (let unit = 1; ; unit *= 128) {
      const byte = this.byte();
      value += (byte & 127) * unit;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their count. */
  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  text(): string {
    return new TextDecoder().decode(this.sized());
  }

  list<Item>(read: (index: number) => Item): Item[] {
    return Array.from({ length: this.number() }, (_, index) => read(index));
  }
}

/** The LEB128 of a value that is not negative, in a form that also reads rightly as signed. */
export function number(value: number): number[] {
  return value < 64 ? [value] : [(value % 128) | 128, ...number(Math.floor(value / 128))];
}

export function joined(pieces: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function sized(pieces: ArrayLike<number>[]): Uint8Array {
  const contents = joined(pieces);
  return joined([number(contents.length), contents]);
}

export function text(value: string): Uint8Array {
  return sized([new TextEncoder().encode(value)]);
}

export function list(items: ArrayLike<number>[]): Uint8Array {
  return joined([number(items.length), ...items]);
}
