// A linked module, taken apart far enough to add to its code.
import { Cursor, joined, number, sized } from "./bytes.ts";
import { type Instruction, readInstruction } from "./instructions.ts";

const HEADER_SIZE = 8;
const SECTION = { custom: 0, import: 2, global: 6, export: 7, code: 10 } as const;
const FUNCTION_NAMES = 1;
const EXPORTED_GLOBAL = 3;

/** A mutable i32, and the start of its initial value. */
const COUNTER = [0x7f, 1, 0x41];

export interface Body {
  /** The offset of its locals in the code section. */
  at: number;
  instructions: Instruction[];
}

/** Code to put before an instruction. */
export type Insertions = Map<Instruction, number[]>;

export class Module {
  /** A program imports only functions, so an index here is also the index of a function. */
  readonly imports: string[];
  readonly bodies: Body[];

  readonly #header: Uint8Array;
  readonly #sections = new Map<number, Uint8Array>();
  #names: Uint8Array = new Uint8Array();

  constructor(bytes: Uint8Array) {
    this.#header = bytes.subarray(0, HEADER_SIZE);
    for (const cursor = new Cursor(bytes, HEADER_SIZE); !cursor.isAtEnd; ) {
      const [id, contents] = [cursor.byte(), cursor.sized()];
      const custom = new Cursor(contents);
      if (id !== SECTION.custom) this.#sections.set(id, contents);
      else if (custom.text() === "name") this.#names = contents.subarray(custom.at);
    }

    const imports = new Cursor(this.#section(SECTION.import));
    this.imports = imports.list(() => {
      const [, name] = [imports.text(), imports.text(), imports.byte(), imports.number()];
      return name;
    });
    const code = new Cursor(this.#section(SECTION.code));
    this.bodies = code.list(() => readBody(code));
  }

  /** By index. */
  functionNames(): Map<number, string> {
    for (const cursor = new Cursor(this.#names); !cursor.isAtEnd; ) {
      const [id, names] = [cursor.byte(), new Cursor(cursor.sized())];
      if (id === FUNCTION_NAMES) return new Map(names.list(() => [names.number(), names.text()]));
    }
    return new Map();
  }

  /** Gives the new global's index. */
  addCounter(initial: number, exportedAs?: string): number {
    const index = this.#append(SECTION.global, [...COUNTER, ...number(initial), 0x0b]);
    if (exportedAs) {
      const name = sized([new TextEncoder().encode(exportedAs)]);
      this.#append(SECTION.export, [...name, EXPORTED_GLOBAL, ...number(index)]);
    }
    return index;
  }

  /** Without the custom sections, whose offsets would no longer hold. */
  withInsertions(...layers: Insertions[]): Uint8Array<ArrayBuffer> {
    const code = this.#section(SECTION.code);
    const bodies = this.bodies.map(({ at, instructions }) => {
      const pieces: ArrayLike<number>[] = [];
      let copied = at;
      for (const instruction of instructions) {
        for (const layer of layers) {
          const inserted = layer.get(instruction);
          if (!inserted) continue;
          pieces.push(code.subarray(copied, instruction.at), inserted);
          copied = instruction.at;
        }
      }
      return sized([...pieces, code.subarray(copied, instructions.at(-1)?.end)]);
    });
    const sections = new Map(this.#sections);
    sections.set(SECTION.code, joined([number(bodies.length), ...bodies]));
    return joined([
      this.#header,
      ...[...sections].flatMap(([id, bytes]) => [[id], sized([bytes])]),
    ]);
  }

  #section(id: number): Uint8Array {
    const section = this.#sections.get(id);
    if (!section) throw new RangeError(`The module has no section ${id}`);
    return section;
  }

  #append(id: number, entry: number[]): number {
    const section = this.#section(id);
    const cursor = new Cursor(section);
    const count = cursor.number();
    this.#sections.set(id, joined([number(count + 1), section.subarray(cursor.at), entry]));
    return count;
  }
}

function readBody(code: Cursor): Body {
  const size = code.number();
  const { at } = code;
  code.list(() => [code.number(), code.byte()]);
  const instructions = [];
  while (code.at < at + size) instructions.push(readInstruction(code));
  return { at, instructions };
}
