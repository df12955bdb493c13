// The memory of a running program, as its imports read and write it. A bad pointer is a RangeError.

export class Heap {
  readonly #memory: () => WebAssembly.Memory;

  constructor(memory: () => WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** Memory that has grown has a new buffer. */
  get view(): DataView {
    return new DataView(this.#memory().buffer);
  }

  bytes(address: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#memory().buffer, address, length);
  }

  /** A pointer or a size. */
  word(address: number): number {
    return Number(this.view.getBigUint64(address, true));
  }

  setWord(address: number, value: number): void {
    this.view.setBigUint64(address, BigInt(value), true);
  }

  text(address: number): string {
    const bytes = this.bytes(address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
