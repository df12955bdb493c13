// The instructions for constants, locals and the stack itself.
import { ACCESS } from "../class-files/class-file.ts";
import type { Constant } from "../class-files/constant-pool.ts";
import { classNamed } from "../linking/loader.ts";
import { constantValue } from "../runtime/initialisation.ts";
import { mirrorOf } from "../runtime/mirrors.ts";
import type { Long } from "../values.ts";
import type { Rule, Rules } from "./writer.ts";

function numeral(value: Long): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : `${value}`;
  return text.startsWith("-") ? `(${text})` : text;
}

const isOfWideType = (opcode: string): boolean => /^[ld]/.test(opcode);

const pushOperand: Rule = ({ stack }, { opcode, operand }) =>
  stack.push(numeral(operand), { isWide: isOfWideType(opcode) });

const pushConstant: Rule = ({ stack, script }, instruction) => {
  const constant = instruction.constant as Constant;
  if (constant.kind === "class") {
    stack.push(script.call(mirrorOf, script.refer(classNamed(constant.text))), { isNonNull: true });
    return;
  }
  const value = constantValue(constant);
  const code = typeof value === "object" ? script.refer(value) : numeral(value);
  stack.push(code, { isWide: instruction.opcode === "ldc2_w", isNonNull: true });
};

const load: Rule = ({ stack, method }, { opcode, operand }) => {
  const isThis = operand === 0 && !method.is(ACCESS.static);
  stack.push(`l${operand}`, { isWide: isOfWideType(opcode), isNonNull: isThis });
};

const store: Rule = (out, { operand }) => out.store(operand, out.stack.pop().code);

/** Copies the top `slots` slots to below the next `passed` slots. */
function duplicate(slots: number, passed: number): Rule {
  return ({ stack }) => {
    const top = stack.popSlots(slots);
    stack.restore(...top, ...stack.popSlots(passed), ...top);
  };
}

export const MOVE_RULES = {
  nop() {},
  aconst_null: ({ stack }) => stack.push("null"),
  iconst: pushOperand,
  lconst: pushOperand,
  fconst: pushOperand,
  dconst: pushOperand,
  bipush: pushOperand,
  sipush: pushOperand,
  ldc: pushConstant,
  ldc_w: pushConstant,
  ldc2_w: pushConstant,

  iload: load,
  lload: load,
  fload: load,
  dload: load,
  aload: load,
  istore: store,
  lstore: store,
  fstore: store,
  dstore: store,
  astore(out, instruction) {
    store(out, instruction);
    // In a loop this would cost time, and a container that grows there is nearly always made before
    // it.
    if (!out.isInLoop) out.emit(out.frame.hold(instruction.operand));
  },
  iinc: (out, { operand, increment }) => out.store(operand, `l${operand}+${numeral(increment)}|0`),

  pop: ({ stack }) => stack.popSlots(1),
  pop2: ({ stack }) => stack.popSlots(2),
  dup: duplicate(1, 0),
  dup_x1: duplicate(1, 1),
  dup_x2: duplicate(1, 2),
  dup2: duplicate(2, 0),
  dup2_x1: duplicate(2, 1),
  dup2_x2: duplicate(2, 2),
  swap: ({ stack }) => stack.restore(...stack.popSlots(2).reverse()),
} satisfies Rules;
