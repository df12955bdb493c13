// The instructions for arrays.
import { bytesOf, OBJECT } from "../class-files/descriptors.ts";
import { arrayOf, classNamed } from "../linking/loader.ts";
import { admitted, canHold, filledArray, newArray, typedArray } from "../runtime/arrays.ts";
import { outOfBounds, wrongElement } from "../runtime/exceptions.ts";
import { TYPED_ARRAYS } from "../runtime/objects.ts";
import { classIn } from "./object-rules.ts";
import type { Rule, Rules, Writer } from "./writer.ts";

/** By the operand of newarray, from 4 on. */
const ELEMENT_TYPES = "ZCFDBSIJ";

function popElement(out: Writer): { array: string; element: string } {
  const [{ code: index }, operand] = [out.stack.popAtom(), out.stack.popAtom()];
  const array = operand.code;
  out.requireObject(operand);
  out.throwIf(`${index}>>>0>=${array}.length`, out.script.call(outOfBounds, array, index));
  return { array, element: `${array}[${index}]` };
}

const load: Rule = (out, { opcode }) =>
  out.stack.compute(popElement(out).element, { isWide: /^[ld]/.test(opcode) });

const store: Rule = (out) => {
  const { code } = out.stack.pop();
  out.emit(`${popElement(out).element}=${code};`);
};

function make(out: Writer, arrayName: string): void {
  const { script, stack } = out;
  const length = script.call(admitted, stack.pop().code, bytesOf(arrayName.slice(1)));
  const Typed = TYPED_ARRAYS[arrayName];
  const zero = arrayName === "[J" ? "0" : "null";
  const made = Typed
    ? script.call(typedArray, script.refer(Typed), length)
    : script.call(filledArray, script.refer(classNamed(arrayName)), length, zero);
  out.call(made, OBJECT, true);
}

export const ARRAY_RULES = {
  iaload: load,
  laload: load,
  faload: load,
  daload: load,
  aaload: load,
  baload: load,
  caload: load,
  saload: load,

  iastore: store,
  lastore: store,
  fastore: store,
  dastore: store,
  bastore: store,
  castore: store,
  sastore: store,
  aastore(out) {
    const { code } = out.stack.popAtom();
    const { array, element } = popElement(out);
    out.throwIf(`!${out.script.call(canHold, array, code)}`, out.script.call(wrongElement, code));
    out.emit(`${element}=${code};`);
  },

  arraylength(out) {
    const array = out.stack.popAtom();
    out.requireObject(array);
    out.stack.push(`${array.code}.length`);
  },

  newarray: (out, { operand }) => make(out, `[${ELEMENT_TYPES[operand - 4]}`),
  anewarray: (out, instruction) => make(out, arrayOf(classIn(instruction)).name),
  multianewarray(out, instruction) {
    const { script, stack } = out;
    const lengths = stack.popSlots(instruction.operand).map(({ code }) => code);
    out.call(script.call(newArray, script.refer(classIn(instruction)), ...lengths), OBJECT, true);
  },
} satisfies Rules;
