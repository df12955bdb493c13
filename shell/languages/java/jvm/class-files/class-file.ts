// Reads a class file (JVM specification, 4). A method's body is read only when it is asked for.
import { Bytes, type Region } from "./bytes.ts";
import { type Constant, ConstantPool } from "./constant-pool.ts";
import { type Instruction, readInstructions } from "./instructions.ts";

// biome-ignore format: a table
export const ACCESS = {
  public: 0x1, private: 0x2, protected: 0x4, static: 0x8, final: 0x10, super: 0x20,
  interface: 0x200, abstract: 0x400, synthetic: 0x1000, enum: 0x4000,
};

/** The instructions from `start` up to `end`. */
export interface Extent {
  start: number;
  end: number;
}

export interface Handler extends Extent {
  target: number;
  /** Null catches everything. */
  caught: string | null;
}

export interface Variable extends Extent {
  name: string;
  descriptor: string;
  slot: number;
}

export interface Body {
  instructions: Instruction[];
  handlers: Handler[];
  /** By the first instruction of each. */
  lines: Map<number, number>;
  variables: Variable[];
}

export interface Declaration {
  access: number;
  name: string;
  descriptor: string;
  /** Of a static field that is a constant. */
  value?: Constant;
  /** Of a method that is neither abstract nor native. */
  readBody?(): Body;
}

export interface Nesting {
  /** Null for a local or anonymous class. */
  outer: string | null;
  /** Null for an anonymous class. */
  simpleName: string | null;
  access: number;
}

export interface ClassFile {
  access: number;
  name: string;
  parent: string | null;
  interfaces: string[];
  fields: Declaration[];
  methods: Declaration[];
  /** Missing for a class at the top level. */
  nesting?: Nesting;
  /** Its parent and its interfaces with their type arguments, if they have any. */
  generics?: string;
}

type Attributes = Partial<Record<string, Region>>;

function readAttributes(bytes: Bytes, pool: ConstantPool): Attributes {
  const attributes: Attributes = {};
  for (let count = bytes.u2(); count > 0; count--)
    attributes[pool.text(bytes.u2())] = bytes.region(bytes.s4());
  return attributes;
}

/** The entries of an attribute, which may be missing. */
function tableIn<Entry>(attribute: Region | undefined, read: (bytes: Bytes) => Entry): Entry[] {
  const bytes = attribute && new Bytes(attribute);
  return bytes?.list(() => read(bytes)) ?? [];
}

function readBody(bytes: Bytes, pool: ConstantPool): Body {
  bytes.position += 4; // the sizes of the stack and the locals
  const instructions = readInstructions(new Bytes(bytes.region(bytes.s4())), pool);
  const handlers = bytes.list(() => {
    const [start, end, target, caught] = [bytes.u2(), bytes.u2(), bytes.u2(), bytes.u2()];
    return { start, end, target, caught: caught ? pool.className(caught) : null };
  });
  const { LineNumberTable, LocalVariableTable } = readAttributes(bytes, pool);
  const lines = new Map(tableIn(LineNumberTable, (entry) => [entry.u2(), entry.u2()]));
  const variables = tableIn(LocalVariableTable, (entry) => {
    const [start, length] = [entry.u2(), entry.u2()];
    const [name, descriptor] = [pool.text(entry.u2()), pool.text(entry.u2())];
    return { start, end: start + length, name, descriptor, slot: entry.u2() };
  });
  return { instructions, handlers, lines, variables };
}

function readDeclaration(bytes: Bytes, pool: ConstantPool): Declaration {
  const [access, name, descriptor] = [bytes.u2(), pool.text(bytes.u2()), pool.text(bytes.u2())];
  const { Code, ConstantValue } = readAttributes(bytes, pool);
  return {
    access,
    name,
    descriptor,
    value: ConstantValue && pool.constant(new Bytes(ConstantValue).u2()),
    readBody: Code && (() => readBody(new Bytes(Code), pool)),
  };
}

export function readClassFile(contents: Uint8Array): ClassFile {
  const bytes = new Bytes(contents);
  bytes.position += 8; // the magic number and the version
  const pool = new ConstantPool(bytes, new Bytes(contents));
  const classOrNull = (index: number) => (index ? pool.className(index) : null);

  const [access, name, parent] = [bytes.u2(), pool.className(bytes.u2()), classOrNull(bytes.u2())];
  const interfaces = bytes.list(() => pool.className(bytes.u2()));
  const fields = bytes.list(() => readDeclaration(bytes, pool));
  const methods = bytes.list(() => readDeclaration(bytes, pool));

  const { BootstrapMethods, InnerClasses, Signature } = readAttributes(bytes, pool);
  pool.bootstraps = tableIn(BootstrapMethods, (entry) => [
    entry.u2(),
    ...entry.list(() => entry.u2()),
  ]);
  const nesting = tableIn(InnerClasses, (entry) => {
    const [inner, outer, simple] = [pool.className(entry.u2()), entry.u2(), entry.u2()];
    const simpleName = simple ? pool.text(simple) : null;
    return { inner, outer: classOrNull(outer), simpleName, access: entry.u2() };
  }).find(({ inner }) => inner === name);
  const generics = Signature && pool.text(new Bytes(Signature).u2());
  return { access, name, parent, interfaces, fields, methods, nesting, generics };
}
