// The instructions that go elsewhere: branches, switches, returns and throws.
import { Unsupported } from "../values.ts";
import type { Rule, Rules, Writer } from "./writer.ts";

/**
 * Evaluates a test first, since a jump moves the stack's values into variables that the test may
 * read.
 */
function fixed({ stack }: Writer, code: string): string {
  return stack.isEmpty ? code : stack.temporary(code);
}

function branch(conditionOf: (out: Writer) => string): Rule {
  return (out, { targets: [target = 0] }) => {
    const condition = fixed(out, conditionOf(out));
    const jump = out.jump(target);
    out.emit(`if(${condition})${jump}`);
  };
}

function against(relation: string, value: "0" | "null"): Rule {
  return branch(({ stack }) => {
    const { code, asCondition } = stack.pop();
    return asCondition?.(relation) ?? `${code}${relation}${value}`;
  });
}

function between(relation: string): Rule {
  return branch(({ stack }) => {
    const [b, a] = [stack.pop(), stack.pop()];
    return `${a.code}${relation}${b.code}`;
  });
}

const goTo: Rule = (out, { targets: [target = 0] }) => out.end(out.jump(target));

const choose: Rule = (out, { keys, targets }) => {
  const key = fixed(out, out.stack.pop().code);
  const [otherwise, ...jumps] = targets.map((target) => out.jump(target));
  const cases = jumps.map((jump, index) => `case ${keys[index]}:${jump}`);
  out.end(`switch(${key}){${cases.join("")}default:${otherwise}}`);
};

const giveBack: Rule = (out) => out.end(out.frame.leave(out.stack.pop().code));

const subroutine: Rule = () => {
  throw new Unsupported("jsr and ret, which javac has not written since Java 6");
};

export const JUMP_RULES = {
  ifeq: against("===", "0"),
  ifne: against("!==", "0"),
  iflt: against("<", "0"),
  ifge: against(">=", "0"),
  ifgt: against(">", "0"),
  ifle: against("<=", "0"),
  ifnull: against("===", "null"),
  ifnonnull: against("!==", "null"),
  if_icmpeq: between("==="),
  if_icmpne: between("!=="),
  if_icmplt: between("<"),
  if_icmpge: between(">="),
  if_icmpgt: between(">"),
  if_icmple: between("<="),
  if_acmpeq: between("==="),
  if_acmpne: between("!=="),
  goto: goTo,
  goto_w: goTo,
  tableswitch: choose,
  lookupswitch: choose,

  ireturn: giveBack,
  lreturn: giveBack,
  freturn: giveBack,
  dreturn: giveBack,
  areturn: giveBack,
  return: (out) => out.end(out.frame.leave()),
  athrow(out) {
    const thrown = out.stack.popAtom();
    out.requireObject(thrown);
    out.end(`throw ${thrown.code};`);
  },

  jsr: subroutine,
  jsr_w: subroutine,
  ret: subroutine,
} satisfies Rules;
