// A linked module, taken apart far enough to change its code.
import { Cursor, joined, list, number, sized, text } from "./bytes.ts";
import { type Instruction, OP, readInstruction, TYPE } from "./instructions.ts";

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
  tag: 13,
} as const;

const EXTERNAL = { function: 0, global: 3 } as const;

const HEADER_SIZE = 8;
const FUNCTION_NAMES = 1;
const FUNCTION_TYPE = 0x60;
const MUTABLE = 1;

/** A function gives one value at most. */
export interface Signature {
  parameters: number[];
  result: number | undefined;
}

export class Body {
  /** Of the function, before any import is added. */
  readonly index: number;
  readonly type: number;
  readonly signature: Signature;
  readonly locals: number[];
  /** Where its first instruction is. */
  readonly start: number;

  readonly #section: Uint8Array;
  readonly #end: number;
  #instructions: Instruction[] | undefined;

  constructor(code: Cursor, index: number, type: number, signature: Signature) {
    [this.index, this.type, this.signature] = [index, type, signature];
    this.#end = code.number() + code.at;
    this.locals = code.list(() => Array<number>(code.number()).fill(code.byte())).flat();
    [this.#section, this.start] = [code.bytes, code.at];
    code.at = this.#end;
  }

  get instructions(): Instruction[] {
    if (this.#instructions) return this.#instructions;
    this.#instructions = [];
    for (const code = new Cursor(this.#section, this.start); code.at < this.#end; )
      this.#instructions.push(readInstruction(code));
    return this.#instructions;
  }

  /** It then forgets its instructions, and the changes to them. */
  encoded(moved: (callee: number) => number[]): Uint8Array {
    const bytes: number[] = [];
    for (const { at, end, opcode, operands, before, replacement } of this.instructions) {
      if (before) for (const byte of before) bytes.push(byte);
      if (replacement) for (const byte of replacement) bytes.push(byte);
      else if (opcode === OP.call) bytes.push(opcode, ...moved(operands[0] ?? 0));
      else for (let each = at; each < end; each++) bytes.push(this.#section[each] ?? 0);
    }
    this.#instructions = undefined;
    return sized([list(this.locals.map((type) => [1, type])), bytes]);
  }

  /** Gives the new local's index. */
  addLocal(type: number): number {
    return this.signature.parameters.length + this.locals.push(type) - 1;
  }

  typeOfLocal(index: number): number {
    const { parameters } = this.signature;
    return parameters[index] ?? this.locals[index - parameters.length] ?? TYPE.none;
  }
}

export class Module {
  readonly bodies: Body[];
  /** The functions that can be called through a pointer. */
  readonly table: number[];
  /** Of those that the module came with. */
  readonly globalTypes: number[];

  readonly #header: Uint8Array;
  readonly #sections = new Map<number, Uint8Array>();
  #names: Uint8Array = new Uint8Array();
  readonly #exports: { name: string; kind: number; index: number }[];
  /** A program imports only functions, and they come first among the indices. */
  readonly #linkedImports: number;
  readonly #functionTypes: number[];
  readonly #signatures: Signature[];
  readonly #changes: ((body: Body) => void)[] = [];
  #addedImports = 0;

  constructor(bytes: Uint8Array) {
    this.#header = bytes.subarray(0, HEADER_SIZE);
    for (const cursor = new Cursor(bytes, HEADER_SIZE); !cursor.isAtEnd; ) {
      const [id, contents] = [cursor.byte(), cursor.sized()];
      const custom = new Cursor(contents);
      if (id !== SECTION.custom) this.#sections.set(id, contents);
      else if (custom.text() === "name") this.#names = contents.subarray(custom.at);
    }

    const importTypes = this.#entries(SECTION.import, (entry) => {
      const [_module, _name, _kind] = [entry.sized(), entry.sized(), entry.byte()];
      return entry.number();
    });
    this.#linkedImports = importTypes.length;
    this.#exports = this.#entries(SECTION.export, (entry) => ({
      name: entry.text(),
      kind: entry.byte(),
      index: entry.number(),
    }));
    this.#signatures = this.#entries(SECTION.type, (entry) => {
      const [, parameters, results] = [entry.byte(), entry.sized(), entry.sized()];
      return { parameters: [...parameters], result: results[0] };
    });
    const types = this.#entries(SECTION.function, (entry) => entry.number());
    this.#functionTypes = [...importTypes, ...types];
    this.bodies = this.#entries(SECTION.code, (entry, index) => {
      const type = types[index] ?? 0;
      return new Body(entry, this.#linkedImports + index, type, this.#signature(type));
    });
    this.globalTypes = this.#entries(SECTION.global, (entry) => {
      const [type] = [entry.byte(), entry.byte(), readInstruction(entry), entry.byte()];
      return type;
    });
    // The linker writes one segment, which leaves the first slot for the null pointer.
    this.table = this.#entries(SECTION.element, (entry) => {
      const [_flags, _offset, _end] = [entry.byte(), readInstruction(entry), entry.byte()];
      return entry.list(() => entry.number());
    }).flat();
  }

  /** Whether it has C++'s exceptions, whose tag is the only one. */
  get canThrow(): boolean {
    return this.#sections.has(SECTION.tag);
  }

  signatureOf({ opcode, operands: [callee = 0] }: Instruction): Signature {
    return this.#signature(opcode === OP.call ? (this.#functionTypes[callee] ?? 0) : callee);
  }

  /** By index. */
  functionNames(): Map<number, string> {
    for (const cursor = new Cursor(this.#names); !cursor.isAtEnd; ) {
      const [id, names] = [cursor.byte(), new Cursor(cursor.sized())];
      if (id === FUNCTION_NAMES) return new Map(names.list(() => [names.number(), names.text()]));
    }
    return new Map();
  }

  /** The type of a function that takes and gives nothing. */
  typeOfAction(): number {
    return this.#append(SECTION.type, [FUNCTION_TYPE, 0, 0]);
  }

  /** Gives the index by which added code calls it. */
  addImport(name: string, type: number): number {
    this.#addedImports++;
    const entry = [...text("runner"), ...text(name), EXTERNAL.function, ...number(type)];
    return this.#append(SECTION.import, entry);
  }

  /** It takes and gives nothing. The code leaves out its last `end`. */
  addAction(exportedAs: string, code: number[]): void {
    const type = this.typeOfAction();
    const index = this.#linkedImports + this.#append(SECTION.function, number(type));
    const empty = new Cursor(sized([list([]), [OP.end]]));
    const body = new Body(empty, index, type, this.#signature(type));
    for (const end of body.instructions) end.replacement = [...code, OP.end];
    this.bodies.push(body);
    this.#exports.push({ name: exportedAs, kind: EXTERNAL.function, index });
  }

  /** Gives the new global's index. */
  addGlobal(type: number, initial: number, exportedAs?: string): number {
    const constant = type === TYPE.i64 ? OP.i64Const : OP.i32Const;
    const index = this.#append(SECTION.global, [
      type,
      MUTABLE,
      constant,
      ...number(initial),
      OP.end,
    ]);
    if (exportedAs) this.#exports.push({ name: exportedAs, kind: EXTERNAL.global, index });
    return index;
  }

  /**
   * The changes are made in this order, as each body is encoded. Holding all of a library's
   * instructions at once would take a sixth of a build's time.
   */
  changeEachBody(change: (body: Body) => void): void {
    this.#changes.push(change);
  }

  /** Replaces each entry of a section. */
  rewrite(id: number, rewritten: (entry: Cursor) => ArrayLike<number>): void {
    if (this.#sections.has(id)) this.#sections.set(id, list(this.#entries(id, rewritten)));
  }

  /** Without the custom sections, whose offsets would no longer hold. */
  encoded(): Uint8Array<ArrayBuffer> {
    const sections = new Map(this.#sections);
    const exports = this.#exports.map(({ name, kind, index }) =>
      joined([text(name), [kind], kind === EXTERNAL.function ? this.#moved(index) : number(index)]),
    );
    sections.set(SECTION.export, list(exports));
    if (sections.has(SECTION.element)) {
      const functions = list(this.table.map((index) => this.#moved(index)));
      sections.set(SECTION.element, list([joined([[0, OP.i32Const, 1, OP.end], functions])]));
    }
    sections.set(SECTION.code, list(this.bodies.map((body) => this.#encodedBody(body))));
    return joined([
      this.#header,
      ...[...sections].flatMap(([id, bytes]) => [[id], sized([bytes])]),
    ]);
  }

  #encodedBody(body: Body): Uint8Array {
    for (const change of this.#changes) change(body);
    return body.encoded((callee) => this.#moved(callee));
  }

  /** The module's own functions make way for the added imports. */
  #moved(index: number): number[] {
    return number(index < this.#linkedImports ? index : index + this.#addedImports);
  }

  #signature(type: number): Signature {
    return this.#signatures[type] ?? { parameters: [], result: undefined };
  }

  #section(id: number): Uint8Array {
    return this.#sections.get(id) ?? Uint8Array.of(0);
  }

  #entries<Entry>(id: number, read: (entry: Cursor, index: number) => Entry): Entry[] {
    const cursor = new Cursor(this.#section(id));
    return cursor.list((index) => read(cursor, index));
  }

  #append(id: number, entry: number[]): number {
    const section = this.#section(id);
    const cursor = new Cursor(section);
    const count = cursor.number();
    this.#sections.set(id, joined([number(count + 1), section.subarray(cursor.at), entry]));
    return count;
  }
}
