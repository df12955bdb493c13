// Follows the types of the values on a function's operand stack.
import { closesBlock, type Instruction, isCall, OP, opensBlock, TYPE } from "./instructions.ts";
import type { Body, Module } from "./module.ts";

const { i32, i64, f32, f64 } = TYPE;

type Effect = [taken: number, given?: number];

/** Each holds for the opcodes up to its own, from the first load on. */
// biome-ignore format: a line for each family
const EFFECTS: [lastOpcode: number, ...Effect][] = [
  [0x28, 1, i32], [0x29, 1, i64], [0x2a, 1, f32], [0x2b, 1, f64], [0x2f, 1, i32], [0x35, 1, i64], // loads
  [0x3e, 2], [0x3f, 0, i32], [0x40, 1, i32], // stores, and the memory's size
  [0x41, 0, i32], [0x42, 0, i64], [0x43, 0, f32], [0x44, 0, f64], // constants
  [0x45, 1, i32], [0x4f, 2, i32], [0x50, 1, i32], [0x66, 2, i32], // comparisons
  [0x69, 1, i32], [0x78, 2, i32], [0x7b, 1, i64], [0x8a, 2, i64], // integer arithmetic
  [0x91, 1, f32], [0x98, 2, f32], [0x9f, 1, f64], [0xa6, 2, f64], // floating-point arithmetic
  [0xab, 1, i32], [0xb1, 1, i64], [0xb6, 1, f32], [0xbb, 1, f64], // conversions
  [0xbc, 1, i32], [0xbd, 1, i64], [0xbe, 1, f32], [0xbf, 1, f64], // reinterpretations
  [0xc1, 1, i32], [0xc4, 1, i64], // sign extensions
];

/** By the second opcode: saturating conversions, and then the bulk operations on memory. */
const MISCELLANEOUS: typeof EFFECTS = [
  [3, 1, i32],
  [7, 1, i64],
  [8, 3],
  [9, 0],
  [11, 3],
];

const TAKE_ONE: number[] = [OP.if, OP.brIf, OP.drop, OP.localSet, OP.globalSet];
const LEAVE: number[] = [OP.unreachable, OP.throw, OP.rethrow, OP.br, OP.brTable, OP.return];

function lookUp(table: typeof EFFECTS, opcode: number): Effect {
  const [, taken = 0, given] = table.find(([last]) => opcode <= last) ?? [];
  return [taken, given];
}

export class Operands {
  readonly types: number[] = [];

  readonly #module: Module;
  readonly #body: Body;
  readonly #blocks: { height: number; result: number }[] = [];

  constructor(module: Module, body: Body) {
    [this.#module, this.#body] = [module, body];
  }

  /** How many operands a call takes, and what it gives. */
  effectOfCall(call: Instruction): Effect {
    const { parameters, result } = this.#module.signatureOf(call);
    return [parameters.length + (call.opcode === OP.callIndirect ? 1 : 0), result];
  }

  /** Each of the body's instructions must be passed, in order. */
  pass(instruction: Instruction): void {
    const { types } = this;
    const { opcode, operands } = instruction;
    const { height = 0, result = TYPE.none } = this.#blocks.at(-1) ?? {};
    const [taken, given] = this.#effectOf(instruction);
    types.length = Math.max(height, types.length - taken);
    if (given) types.push(given);

    if (opensBlock(instruction))
      this.#blocks.push({ height: types.length, result: operands[0] ?? 0 });
    if (closesBlock(instruction) || LEAVE.includes(opcode)) types.length = height;
    if (closesBlock(instruction) && this.#blocks.pop() && result !== TYPE.none) types.push(result);
  }

  #effectOf(instruction: Instruction): Effect {
    const { opcode, operands } = instruction;
    const [first = 0] = operands;
    if (isCall(instruction)) return this.effectOfCall(instruction);
    if (TAKE_ONE.includes(opcode)) return [1];
    if (opcode === OP.select || opcode === OP.typedSelect) return [3, this.types.at(-2)];
    if (opcode === OP.localGet) return [0, this.#body.typeOfLocal(first)];
    if (opcode === OP.globalGet) return [0, this.#module.globalTypes[first]];
    if (opcode === OP.catch) return [0, i64];
    if (opcode === OP.miscellaneous) return lookUp(MISCELLANEOUS, first);
    return opcode < OP.firstLoad ? [0] : lookUp(EFFECTS, opcode);
  }
}
