// The constants of a class file (JVM specification, 4.4). Each is decoded when it is first used.
import type { Bytes } from "./bytes.ts";

export interface MemberName {
  kind: "member";
  owner: string;
  name: string;
  descriptor: string;
}

// biome-ignore format: in the order of their numbers, from 1
const HANDLE_KINDS = [
  "getfield", "getstatic", "putfield", "putstatic",
  "invokevirtual", "invokestatic", "invokespecial", "new", "invokeinterface",
] as const;

export interface Handle {
  kind: "handle";
  action: (typeof HANDLE_KINDS)[number];
  member: MemberName;
}

/** What an invokedynamic instruction asks for. */
export interface CallSite {
  kind: "callSite";
  bootstrap: MemberName;
  parameters: Constant[];
  name: string;
  descriptor: string;
}

export type Constant =
  | { kind: "int" | "float" | "double"; value: number }
  | { kind: "long"; value: bigint }
  | { kind: "string" | "class" | "methodType"; text: string }
  | MemberName
  | Handle
  | CallSite;

/** Of a constant that is known to be a string, a class or a method's type. */
export function textIn(constant: Constant | null | undefined): string {
  return (constant as { text: string }).text;
}

// biome-ignore format: a table
const TAG = {
  utf8: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8,
  field: 9, method: 10, interfaceMethod: 11, handle: 15, methodType: 16, callSite: 18,
  module: 19, package: 20,
};

/** The bytes that follow a tag, where they are not four. */
const SIZES: Record<number, number> = {
  [TAG.long]: 8,
  [TAG.double]: 8,
  [TAG.class]: 2,
  [TAG.string]: 2,
  [TAG.handle]: 3,
  [TAG.methodType]: 2,
  [TAG.module]: 2,
  [TAG.package]: 2,
};

/** Java's own kind of UTF-8 encodes UTF-16 units, and TextDecoder would refuse its surrogates. */
function readText(bytes: Bytes): string {
  const end = bytes.u2() + bytes.position;
  const more = (unit: number) => (unit << 6) | (bytes.u1() & 0x3f);
  const units: number[] = [];
  while (bytes.position < end) {
    const first = bytes.u1();
    units.push(first < 0x80 ? first : first < 0xe0 ? more(first & 0x1f) : more(more(first & 0xf)));
  }
  return String.fromCharCode(...units);
}

export class ConstantPool {
  readonly #bytes: Bytes;
  readonly #positions: number[] = [0];
  readonly #texts: string[] = [];

  /** For each bootstrap method, the index of its handle and then those of its parameters. */
  bootstraps: number[][] = [];

  /** `file` is at the pool's start, and is left at its end. */
  constructor(file: Bytes, own: Bytes) {
    this.#bytes = own;
    for (const count = file.u2(); this.#positions.length < count; ) {
      this.#positions.push(file.position);
      const tag = file.u1();
      const size = tag === TAG.utf8 ? file.u2() : (SIZES[tag] ?? 4);
      file.position += size;
      if (tag === TAG.long || tag === TAG.double) this.#positions.push(0);
    }
  }

  text(index: number): string {
    this.#texts[index] ??= readText(this.#open(index).bytes);
    return this.#texts[index];
  }

  className(index: number): string {
    return this.text(this.#open(index).bytes.u2());
  }

  constant(index: number): Constant {
    const { tag, bytes } = this.#open(index);
    switch (tag) {
      case TAG.int:
        return { kind: "int", value: bytes.s4() };
      case TAG.float:
        return { kind: "float", value: bytes.float() };
      case TAG.long:
        return { kind: "long", value: bytes.s8() };
      case TAG.double:
        return { kind: "double", value: bytes.double() };
      case TAG.class:
        return { kind: "class", text: this.text(bytes.u2()) };
      case TAG.string:
        return { kind: "string", text: this.text(bytes.u2()) };
      case TAG.methodType:
        return { kind: "methodType", text: this.text(bytes.u2()) };
      case TAG.field:
      case TAG.method:
      case TAG.interfaceMethod:
        return this.#member(bytes.u2(), bytes.u2());
      case TAG.handle:
        return this.#handle(bytes.u1(), bytes.u2());
      case TAG.callSite:
        return this.#callSite(bytes.u2(), bytes.u2());
      default:
        throw new RangeError(`No instruction takes a constant with the tag ${tag}`);
    }
  }

  #open(index: number): { tag: number; bytes: Bytes } {
    this.#bytes.position = this.#positions[index] ?? 0;
    return { tag: this.#bytes.u1(), bytes: this.#bytes };
  }

  #nameAndType(index: number): { name: string; descriptor: string } {
    const { bytes } = this.#open(index);
    const [name, descriptor] = [bytes.u2(), bytes.u2()];
    return { name: this.text(name), descriptor: this.text(descriptor) };
  }

  #member(owner: number, nameAndType: number): MemberName {
    const { name, descriptor } = this.#nameAndType(nameAndType);
    return { kind: "member", owner: this.className(owner), name, descriptor };
  }

  #handle(kind: number, member: number): Handle {
    const action = HANDLE_KINDS[kind - 1] as Handle["action"];
    return { kind: "handle", action, member: this.constant(member) as MemberName };
  }

  #callSite(bootstrap: number, nameAndType: number): CallSite {
    const [handle, ...parameters] = (this.bootstraps[bootstrap] ?? []).map((index) =>
      this.constant(index),
    );
    const { member } = handle as Handle;
    return { kind: "callSite", bootstrap: member, parameters, ...this.#nameAndType(nameAndType) };
  }
}
