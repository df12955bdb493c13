// As much of WebAssembly's instructions as it takes to walk through what Clang makes.
import type { Cursor } from "./bytes.ts";

export const OP = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  select: 0x1b,
  typedSelect: 0x1c,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  tableSet: 0x26,
  firstLoad: 0x28,
  firstStore: 0x36,
  lastStore: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32LtS: 0x48,
  i32GtU: 0x4b,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32And: 0x71,
  i32WrapI64: 0xa7,
  i64ExtendI32S: 0xac,
  lastNumeric: 0xc4,
  miscellaneous: 0xfc,
} as const;

export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, none: 0x40 } as const;

const BARE = new Set<number>([
  OP.unreachable,
  OP.nop,
  OP.else,
  OP.end,
  OP.return,
  OP.catchAll,
  OP.drop,
  OP.select,
]);

/** By the second opcode: eight conversions, and then the bulk operations on memory. */
const MISCELLANEOUS_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

export interface Instruction {
  /** From the start of the code section, as debug information counts. */
  at: number;
  end: number;
  opcode: number;
  /** After `miscellaneous`, the first is the second opcode. */
  operands: number[];
  /** Code to put before it. */
  before?: number[];
  /** Code to put in its place. */
  replacement?: number[];
}

export function insertBefore(instruction: Instruction, code: number[]): void {
  instruction.before = instruction.before?.concat(code) ?? code;
}

function operandCount(opcode: number, first: () => number): number | undefined {
  const within = (first: number, last: number) => opcode >= first && opcode <= last;
  if (BARE.has(opcode) || within(OP.i32Eqz, OP.lastNumeric)) return 0;
  if (within(OP.firstLoad, OP.lastStore) || opcode === OP.callIndirect) return 2;
  if (within(OP.block, OP.rethrow) || within(OP.br, OP.brIf)) return 1;
  if (opcode === OP.call || opcode === OP.delegate) return 1;
  if (within(OP.localGet, OP.tableSet) || within(OP.memorySize, OP.i64Const)) return 1;
  if (opcode === OP.brTable) return first() + 1;
  if (opcode === OP.typedSelect) return first();
  return opcode === OP.miscellaneous ? MISCELLANEOUS_OPERANDS[first()] : undefined;
}

export function readInstruction(cursor: Cursor): Instruction {
  const { at } = cursor;
  const opcode = cursor.byte();
  const operands: number[] = [];
  if (opcode === OP.f32Const || opcode === OP.f64Const) {
    cursor.at += opcode === OP.f32Const ? 4 : 8;
    return { at, end: cursor.at, opcode, operands };
  }
  const read = () => operands[operands.push(cursor.number()) - 1] as number;
  const count = operandCount(opcode, read);
  if (count === undefined) throw new RangeError(`The instruction ${opcode} is not known`);
  for (let left = count; left > 0; left--) read();
  return { at, end: cursor.at, opcode, operands };
}

export function isCall({ opcode }: Instruction): boolean {
  return opcode === OP.call || opcode === OP.callIndirect;
}

export function opensBlock({ opcode }: Instruction): boolean {
  return opcode === OP.block || opcode === OP.loop || opcode === OP.if || opcode === OP.try;
}

export function closesBlock({ opcode }: Instruction): boolean {
  return opcode === OP.end || opcode === OP.delegate;
}

/** Whether a program can trap at it, or go round a loop by it. A division follows a check. */
export function mayStop(instruction: Instruction): boolean {
  const { opcode } = instruction;
  const branches = opcode >= OP.br && opcode <= OP.brTable;
  const accesses = opcode >= OP.firstLoad && opcode <= OP.lastStore;
  const others: number[] = [OP.unreachable, OP.miscellaneous];
  return branches || accesses || isCall(instruction) || others.includes(opcode);
}

/** Whether the next instruction can also be reached from elsewhere. */
export function joins({ opcode }: Instruction): boolean {
  const labels: number[] = [OP.loop, OP.else, OP.catch, OP.catchAll, OP.delegate, OP.end];
  return labels.includes(opcode);
}
