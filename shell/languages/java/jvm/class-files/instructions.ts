// Decodes the bytecode of a method.
import type { Bytes } from "./bytes.ts";
import type { Constant, ConstantPool } from "./constant-pool.ts";
import { MNEMONICS, type Opcode } from "./opcodes.ts";

export interface Instruction {
  pc: number;
  opcode: Opcode;
  /** A local's slot, a small constant, a primitive array's type, or a count of dimensions. */
  operand: number;
  increment: number;
  constant: Constant | null;
  /** Where it may jump. Those of a switch are its default, and then one for each key. */
  targets: number[];
  keys: number[];
}

const NONE: number[] = [];

export function instruction(
  opcode: Opcode,
  { pc = 0, operand = 0, constant = null, targets = NONE }: Partial<Instruction> = {},
): Instruction {
  return { pc, opcode, operand, increment: 0, constant, targets, keys: NONE };
}

type OperandReader = (made: Instruction, code: Bytes, pool: ConstantPool, wide: boolean) => void;

function readSwitch(made: Instruction, code: Bytes): void {
  code.position = Math.ceil(code.position / 4) * 4;
  const target = () => made.pc + code.s4();
  const otherwise = target();
  let cases: [key: number, target: number][];
  if (made.opcode === "tableswitch") {
    let key = code.s4();
    cases = code.list(() => [key++, target()], code.s4() - key + 1);
  } else {
    cases = code.list(() => [code.s4(), target()], code.s4());
  }
  made.keys = cases.map(([key]) => key);
  made.targets = [otherwise, ...cases.map(([, to]) => to)];
}

const READERS: [mnemonics: RegExp, OperandReader][] = [
  [
    /^([ilfda](load|store)|iinc|ret)$/,
    (made, code, _, wide) => {
      made.operand = wide ? code.u2() : code.u1();
      if (made.opcode === "iinc") made.increment = wide ? code.s2() : code.s1();
    },
  ],
  [
    /^(bipush|sipush|newarray)$/,
    (made, code) => {
      made.operand = made.opcode === "sipush" ? code.s2() : code.s1();
    },
  ],
  [
    /^(ldc|get|put|invoke|new$|anewarray|multianewarray|checkcast|instanceof)/,
    (made, code, pool) => {
      const { opcode } = made;
      made.constant = pool.constant(opcode === "ldc" ? code.u1() : code.u2());
      if (opcode === "multianewarray") made.operand = code.u1();
      if (opcode === "invokeinterface" || opcode === "invokedynamic") code.position += 2;
    },
  ],
  [
    /^(if|goto|jsr)/,
    (made, code) => {
      made.targets = [made.pc + (made.opcode.endsWith("_w") ? code.s4() : code.s2())];
    },
  ],
  [/switch$/, readSwitch],
];

/** By the number of the opcode. */
const FORMS = MNEMONICS.map((mnemonic) => {
  const [, stem = mnemonic, builtIn = "0"] = /^(.*)_(m?\d)$/.exec(mnemonic) ?? [];
  return {
    opcode: stem as Opcode,
    operand: Number(builtIn.replace("m", "-")),
    read: READERS.find(([mnemonics]) => mnemonics.test(mnemonic))?.[1],
  };
});

const WIDE = MNEMONICS.indexOf("wide");

export function readInstructions(code: Bytes, pool: ConstantPool): Instruction[] {
  const instructions: Instruction[] = [];
  while (code.position < code.length) {
    const pc = code.position;
    const first = code.u1();
    const form = FORMS[first === WIDE ? code.u1() : first];
    if (!form) throw new RangeError(`There is no instruction ${first}`);
    const made = instruction(form.opcode, { pc, operand: form.operand });
    form.read?.(made, code, pool, first === WIDE);
    instructions.push(made);
  }
  return instructions;
}
