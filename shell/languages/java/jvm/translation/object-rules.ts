// The instructions for objects: making them, their fields, their types and their monitors.
import { type MemberName, textIn } from "../class-files/constant-pool.ts";
import { isWide } from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import type { Field, JavaClass } from "../linking/java-class.ts";
import { classNamed, fieldNamed, isKnown } from "../linking/loader.ts";
import { wrongCast } from "../runtime/exceptions.ts";
import { makerOf } from "../runtime/objects.ts";
import type { Rules, Writer } from "./writer.ts";

export function classIn({ constant }: Instruction): JavaClass {
  return classNamed(textIn(constant));
}

function fieldIn({ constant }: Instruction): Field {
  const { owner, name } = constant as MemberName;
  return fieldNamed(owner, name);
}

function staticPlace(out: Writer, { owner, property }: Field): string {
  out.requireInitialised(owner);
  return `${out.script.refer(owner.statics)}.${property}`;
}

function popPlace(out: Writer, { property }: Field): string {
  const holder = out.stack.popAtom();
  out.requireObject(holder);
  return `${holder.code}.${property}`;
}

/** For an object that is not null. */
function hasType({ script }: Writer, object: string, type: JavaClass): string {
  return type.component
    ? `${object}.$class.isSubtypeOf(${script.refer(type)})`
    : `${object}.${type.brand}===true`;
}

export const OBJECT_RULES = {
  new(out, instruction) {
    const type = classIn(instruction);
    out.requireInitialised(type);
    out.stack.compute(`new ${out.script.refer(makerOf(type))}`, { isNonNull: true });
  },

  getstatic(out, instruction) {
    const field = fieldIn(instruction);
    out.stack.compute(staticPlace(out, field), { isWide: isWide(field.descriptor) });
  },
  putstatic(out, instruction) {
    const place = staticPlace(out, fieldIn(instruction));
    out.emit(`${place}=${out.stack.pop().code};`);
  },
  getfield(out, instruction) {
    const field = fieldIn(instruction);
    out.stack.compute(popPlace(out, field), { isWide: isWide(field.descriptor) });
  },
  putfield(out, instruction) {
    const { code } = out.stack.pop();
    out.emit(`${popPlace(out, fieldIn(instruction))}=${code};`);
  },

  checkcast(out, instruction) {
    const [object, type] = [out.stack.popAtom(), classIn(instruction)];
    const refusal = out.script.call(wrongCast, object.code, out.script.refer(type));
    out.throwIf(`${object.code}!==null&&!(${hasType(out, object.code, type)})`, refusal);
    out.stack.restore(object);
  },
  instanceof(out, instruction) {
    const { code } = out.stack.popAtom();
    // No object can be of a class that is missing, and the library often asks.
    const test = isKnown(textIn(instruction.constant))
      ? `${code}!==null&&${hasType(out, code, classIn(instruction))}`
      : "false";
    const asCondition = (relation: string) => (relation === "===" ? `!(${test})` : test);
    out.stack.push(`(${test}?1:0)`, { asCondition });
  },

  // Only one thread runs at a time, so there is nothing to lock.
  monitorenter: (out) => out.requireObject(out.stack.popAtom()),
  monitorexit: ({ stack }) => stack.pop(),
} satisfies Rules;
