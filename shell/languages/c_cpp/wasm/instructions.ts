// As much of WebAssembly's instructions as it takes to walk through what Clang makes.
import type { Cursor } from "./bytes.ts";

export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  typedSelect: 0x1c,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  tableSet: 0x26,
  firstLoad: 0x28,
  lastStore: 0x3e,
  memorySize: 0x3f,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32Sub: 0x6b,
  lastNumeric: 0xc4,
  miscellaneous: 0xfc,
} as const;

/** nop, return and select. */
const BARE: number[] = [OP.unreachable, 0x01, OP.else, OP.end, 0x0f, OP.drop, 0x1b];

/** By the second opcode: eight conversions, and then the bulk operations on memory. */
const MISCELLANEOUS_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

export interface Instruction {
  /** From the start of the code section, as debug information counts. */
  at: number;
  end: number;
  opcode: number;
  operand?: number;
}

function operandCount(opcode: number, cursor: Cursor): number | undefined {
  const within = (first: number, last: number) => opcode >= first && opcode <= last;
  if (BARE.includes(opcode) || within(OP.i32Eqz, OP.lastNumeric)) return 0;
  if (within(OP.firstLoad, OP.lastStore) || opcode === OP.callIndirect) return 2;
  if (within(OP.block, OP.if) || within(OP.br, OP.brIf) || opcode === OP.call) return 1;
  if (within(OP.localGet, OP.tableSet) || within(OP.memorySize, OP.i64Const)) return 1;
  if (opcode === OP.brTable) return cursor.number() + 1;
  if (opcode === OP.typedSelect) return cursor.number();
  return opcode === OP.miscellaneous ? MISCELLANEOUS_OPERANDS[cursor.number()] : undefined;
}

export function readInstruction(cursor: Cursor): Instruction {
  const { at } = cursor;
  const opcode = cursor.byte();
  if (opcode === OP.f32Const || opcode === OP.f64Const) {
    cursor.at += opcode === OP.f32Const ? 4 : 8;
    return { at, end: cursor.at, opcode };
  }
  const count = operandCount(opcode, cursor);
  if (count === undefined) throw new RangeError(`The instruction ${opcode} is not known`);
  let operand: number | undefined;
  for (let read = 0; read < count; read++) operand = cursor.number();
  return { at, end: cursor.at, opcode, operand };
}

export function isCall({ opcode }: Instruction): boolean {
  return opcode === OP.call || opcode === OP.callIndirect;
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
  return opcode === OP.loop || opcode === OP.else || opcode === OP.end;
}
