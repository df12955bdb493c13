// Reads values from the memory of a running program.
import { type Cell, type List, MOST_PARTS, type Variables } from "../../recording/recorder.ts";
import { LONGEST_TEXT } from "../../recording/trace.ts";
import type { Shape } from "./shapes.ts";

/** As in show.hpp. */
export const KIND = { signed: 0, unsigned: 1, truth: 2, real: 3, text: 4 };

/** By __builtin_classify_type. */
const KINDS_IN_C: Record<number, number> = {
  1: KIND.signed,
  2: KIND.signed,
  3: KIND.signed,
  4: KIND.truth,
  8: KIND.real,
};

/** A shape with its sizes and offsets, which are enough to read a value at an address. */
interface Layout {
  bytes: number;
  /** Of a scalar. */
  kind?: number;
  add(into: Variables, name: string, address: number): void;
}

const isPrintable = (code: number) => code >= 0x20 && code < 0x7f;

function asCharacter(code: number): Cell {
  return isPrintable(code) ? `'${String.fromCharCode(code)}'` : code;
}

export class Memory {
  /** The bytes of each block that was allocated, by its address. */
  readonly blocks = new Map<number, number>();
  /** The same for the arrays that are variables, which a pointer may also lead into. */
  readonly arrays = new Map<number, number>();
  readonly #memory: () => WebAssembly.Memory;
  #view = new DataView(new ArrayBuffer(0));

  constructor(memory: () => WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** Memory that has grown has a new buffer. */
  refresh(): void {
    const { buffer } = this.#memory();
    if (buffer !== this.#view.buffer) this.#view = new DataView(buffer);
  }

  /** How many bytes a pointer can be followed for. */
  bytesFrom(address: number): number {
    const [start = 0, bytes = 0] =
      [...this.arrays].findLast(([from, size]) => from <= address && address < from + size) ?? [];
    return this.blocks.get(address) ?? Math.max(start + bytes - address, 0);
  }

  scalar(address: number, bytes: number, kind: number): Cell {
    const view = this.#view;
    const isSigned = kind === KIND.signed;
    if (kind === KIND.truth) return view.getUint8(address) !== 0;
    if (kind === KIND.real)
      return bytes === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true);
    if (bytes === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    if (bytes === 1) return isSigned ? asCharacter(view.getInt8(address)) : view.getUint8(address);
    if (bytes === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    return isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
  }

  text(address: number, most = LONGEST_TEXT): string {
    const bytes = new Uint8Array(this.#view.buffer, address).subarray(
      0,
      Math.min(most, LONGEST_TEXT),
    );
    return new TextDecoder().decode(bytes).split("\0")[0] ?? "";
  }

  /** An array of characters is shown as text if it begins like one. */
  array(address: number, bytes: number, kind: number, length: number): Cell | List {
    const isText =
      kind === KIND.text ||
      (bytes === 1 && length > 0 && isPrintable(this.#view.getUint8(address)));
    if (isText) return `"${this.text(address, length)}"`;
    if (address + bytes * length > this.#view.byteLength) return "?";
    return {
      length,
      isArray: true,
      at: (index) => this.scalar(address + index * bytes, bytes, kind),
    };
  }

  /** `measures` is the address of the values of measuresOf(). */
  layoutOf(shape: Shape, measures: number): Layout {
    let next = measures - 8;
    const measure = () => {
      next += 8;
      return this.#view.getUint32(next, true);
    };
    return this.#layout(shape, measure);
  }

  #layout(shape: Shape, measure: () => number): Layout {
    const bytes = measure();
    if (shape.kind === "scalar") {
      const kind = bytes <= 8 ? KINDS_IN_C[measure()] : void measure();
      return {
        bytes,
        kind,
        add: (into, name, address) =>
          kind !== undefined && into.set(name, this.scalar(address, bytes, kind)),
      };
    }
    if (shape.kind === "struct") {
      const fields = shape.fields.map(([field, part]) => ({
        field,
        offset: measure(),
        layout: this.#layout(part, measure),
      }));
      const add: Layout["add"] = (into, name, address) => {
        for (const { field, offset, layout } of fields)
          layout.add(into, `${name}.${field}`, address + offset);
      };
      return { bytes, add };
    }
    const element = this.#layout(shape.of, measure);
    const add: Layout["add"] = (into, name, address) => {
      const start = shape.kind === "array" ? address : this.#view.getUint32(address, true);
      const length = Math.floor(
        (shape.kind === "array" ? bytes : this.bytesFrom(start)) / element.bytes,
      );
      if (length === 1 && shape.kind === "pointer") element.add(into, name, start);
      else if (length > 0) this.#addElements(into, name, start, element, length);
    };
    return { bytes, add };
  }

  #addElements(
    into: Variables,
    name: string,
    start: number,
    element: Layout,
    length: number,
  ): void {
    if (element.kind !== undefined) {
      into.set(name, this.array(start, element.bytes, element.kind, length));
      return;
    }
    for (let index = 0; index < Math.min(length, MOST_PARTS); index++)
      element.add(into, `${name}[${index}]`, start + index * element.bytes);
  }
}
