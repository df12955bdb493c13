// The instructions for arithmetic, conversions and comparisons.
import { divisionByZero } from "../runtime/exceptions.ts";
import * as longs from "../runtime/longs.ts";
import type { Rule, Rules, Writer } from "./writer.ts";

/** A template with the operands as `a` and `b`, or a function to call on them. */
type Formula = string | ((...operands: never[]) => unknown);

function written({ script }: Writer, formula: Formula, a: string, b?: string): string {
  if (typeof formula !== "string") return script.call(formula, ...(b ? [a, b] : [a]));
  return `(${formula.replace(/\b[ab]\b/g, (name) => (name === "a" ? a : `${b}`))})`;
}

/** Of a conversion such as i2l, the last letter tells the type, and of any other the first. */
const givesWide = (opcode: string): boolean => /^(.2[ld]$|[ld][a-z])/.test(opcode);

function unary(formula: Formula): Rule {
  return (out, { opcode }) =>
    out.stack.push(written(out, formula, out.stack.pop().code), { isWide: givesWide(opcode) });
}

function binary(formula: Formula): Rule {
  return (out, { opcode }) => {
    const [b, a] = [out.stack.pop(), out.stack.pop()];
    out.stack.push(written(out, formula, a.code, b.code), { isWide: givesWide(opcode) });
  };
}

function division(formula: Formula): Rule {
  return (out, instruction) => {
    const divisor = out.stack.popAtom();
    if (!Number(divisor.code)) out.throwIf(`${divisor.code}===0`, out.script.call(divisionByZero));
    out.stack.restore(divisor);
    binary(formula)(out, instruction);
  };
}

const OPPOSITES: Record<string, string> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };

/** `unordered` is its result where an operand is NaN, for which JavaScript's tests are false. */
function comparison(unordered: -1 | 1): Rule {
  return ({ stack }) => {
    const [b, a] = [stack.popAtom().code, stack.popAtom().code];
    const asCondition = (relation: string) =>
      relation.startsWith(unordered < 0 ? "<" : ">")
        ? `!(${a}${OPPOSITES[relation]}${b})`
        : `${a}${relation}${b}`;
    stack.push(`(${a}>${b}?1:${a}<${b}?-1:${a}===${b}?0:${unordered})`, { asCondition });
  };
}

function toInt(value: number): number {
  return value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0;
}

// A float's arithmetic is exact when it is done on doubles and then rounded.
export const NUMBER_RULES = {
  iadd: binary("a+b|0"),
  isub: binary("a-b|0"),
  imul: binary("Math.imul(a,b)"),
  idiv: division("a/b|0"),
  irem: division("a%b|0"),
  ineg: unary("-a|0"),
  ishl: binary("a<<b"),
  ishr: binary("a>>b"),
  iushr: binary("a>>>b|0"),
  iand: binary("a&b"),
  ior: binary("a|b"),
  ixor: binary("a^b"),

  ladd: binary(longs.add),
  lsub: binary(longs.subtract),
  lmul: binary(longs.multiply),
  ldiv: division(longs.divide),
  lrem: division(longs.remainder),
  lneg: unary(longs.negate),
  lshl: binary(longs.shiftLeft),
  lshr: binary(longs.shiftRight),
  lushr: binary(longs.shiftRightUnsigned),
  land: binary(longs.and),
  lor: binary(longs.or),
  lxor: binary(longs.xor),

  fadd: binary("Math.fround(a+b)"),
  fsub: binary("Math.fround(a-b)"),
  fmul: binary("Math.fround(a*b)"),
  fdiv: binary("Math.fround(a/b)"),
  frem: binary("a%b"),
  fneg: unary("-a"),

  dadd: binary("a+b"),
  dsub: binary("a-b"),
  dmul: binary("a*b"),
  ddiv: binary("a/b"),
  drem: binary("a%b"),
  dneg: unary("-a"),

  i2l: unary("a"),
  i2f: unary("Math.fround(a)"),
  i2d: unary("a"),
  l2i: unary(longs.toInt),
  l2f: unary(longs.toFloat),
  l2d: unary("Number(a)"),
  f2i: unary(toInt),
  f2l: unary(longs.fromDouble),
  f2d: unary("a"),
  d2i: unary(toInt),
  d2l: unary(longs.fromDouble),
  d2f: unary("Math.fround(a)"),
  i2b: unary("a<<24>>24"),
  i2c: unary("a&0xffff"),
  i2s: unary("a<<16>>16"),

  lcmp: comparison(-1),
  fcmpl: comparison(-1),
  fcmpg: comparison(1),
  dcmpl: comparison(-1),
  dcmpg: comparison(1),
} satisfies Rules;
