/** A place in a class file, whose numbers are big-endian. */
export class Bytes {
  readonly #view: DataView;
  position = 0;

  constructor({ buffer, byteOffset, byteLength }: ArrayBufferView | Region) {
    this.#view = new DataView(buffer, byteOffset, byteLength);
  }

  get length(): number {
    return this.#view.byteLength;
  }

  #advance(count: number): number {
    this.position += count;
    return this.position - count;
  }

  u1(): number {
    return this.#view.getUint8(this.#advance(1));
  }

  u2(): number {
    return this.#view.getUint16(this.#advance(2));
  }

  s1(): number {
    return this.#view.getInt8(this.#advance(1));
  }

  s2(): number {
    return this.#view.getInt16(this.#advance(2));
  }

  s4(): number {
    return this.#view.getInt32(this.#advance(4));
  }

  s8(): bigint {
    return this.#view.getBigInt64(this.#advance(8));
  }

  float(): number {
    return this.#view.getFloat32(this.#advance(4));
  }

  double(): number {
    return this.#view.getFloat64(this.#advance(8));
  }

  /** Passes over the next bytes, which can be read later. */
  region(byteLength: number): Region {
    const { buffer, byteOffset } = this.#view;
    return { buffer, byteOffset: byteOffset + this.#advance(byteLength), byteLength };
  }

  /** A count, and that many items. */
  list<Item>(read: () => Item, count = this.u2()): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}

export interface Region {
  buffer: ArrayBufferLike;
  byteOffset: number;
  byteLength: number;
}
