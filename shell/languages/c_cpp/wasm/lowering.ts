// Moves a module from a 64-bit memory to a 32-bit one, which every browser has and which is faster.
// The program keeps its 64-bit pointers, and each is cut short where it is used.
import { type Cursor, joined, number, sized } from "./bytes.ts";
import { type Instruction, insertBefore, OP, readInstruction, TYPE } from "./instructions.ts";
import { type Body, type Module, SECTION } from "./module.ts";

const { i32, i64, f32, f64 } = TYPE;
const STORED_TYPES = [i32, i64, f32, f64, i32, i32, i64, i64, i64];

const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const HAS_MAXIMUM = 1;
const LARGEST_OFFSET = 2 ** 32 - 1;

function lowerBody(body: Body): void {
  // An address may lie under other operands, which wait in these.
  const spares = new Map<number, number[]>();
  const spare = (type: number, depth: number) => {
    const key = 2 * type + depth;
    if (!spares.has(key)) spares.set(key, number(body.addLocal(type)));
    return spares.get(key) ?? [];
  };
  const under = (type: number, code: number[], depth = 0) => {
    const local = spare(type, depth);
    return [OP.localSet, ...local, ...code, OP.localGet, ...local];
  };
  const wrap = [OP.i32WrapI64];

  const lower = (instruction: Instruction) => {
    const { opcode, operands } = instruction;
    const [first = 0, offset = 0] = operands;
    if (opcode >= OP.firstLoad && opcode <= OP.lastStore) {
      const stored = STORED_TYPES[opcode - OP.firstStore];
      insertBefore(instruction, stored ? under(stored, wrap) : wrap);
      instruction.replacement = [opcode, first, ...number(Math.min(offset, LARGEST_OFFSET))];
    } else if (opcode === OP.callIndirect) {
      insertBefore(instruction, wrap);
    } else if (opcode === OP.memorySize || opcode === OP.memoryGrow) {
      if (opcode === OP.memoryGrow) insertBefore(instruction, wrap);
      instruction.replacement = [opcode, 0, OP.i64ExtendI32S];
    } else if (opcode === OP.miscellaneous && (first === MEMORY_COPY || first === MEMORY_FILL)) {
      const source = first === MEMORY_COPY ? wrap : [];
      insertBefore(instruction, [...wrap, ...under(i32, [...source, ...under(i32, wrap)], 1)]);
    }
  };
  body.instructions.forEach(lower);
}

function loweredLimits(limits: Cursor): number[] {
  const flags = limits.byte() & HAS_MAXIMUM;
  return [flags, ...number(limits.number()), ...(flags ? number(limits.number()) : [])];
}

/** It must be the last change to the code, since what it adds belongs right before an instruction. */
export function lowerTo32Bits(module: Module): void {
  module.changeEachBody(lowerBody);
  module.rewrite(SECTION.memory, loweredLimits);
  module.rewrite(SECTION.table, (table) => [table.byte(), ...loweredLimits(table)]);
  module.rewrite(SECTION.data, (segment) => {
    const [flags, { operands }, end] = [segment.byte(), readInstruction(segment), segment.byte()];
    return joined([
      [flags, OP.i32Const, ...number(operands[0] ?? 0), end],
      sized([segment.sized()]),
    ]);
  });
}
