// Writes the small methods that stand for lambdas, concatenations and records' members.
import { ACCESS, type ClassFile, type Declaration } from "../class-files/class-file.ts";
import type { CallSite, Constant, MemberName } from "../class-files/constant-pool.ts";
import {
  classNameOf,
  descriptorOf,
  isPrimitive,
  PRIMITIVES,
  signatureOf,
  slotsOf,
} from "../class-files/descriptors.ts";
import { type Instruction, instruction } from "../class-files/instructions.ts";
import { MNEMONICS, type Opcode } from "../class-files/opcodes.ts";
import type { JavaClass } from "./java-class.ts";

/** The class for a call site. Its first method is the one that the site calls. */
export type Bootstrap = (
  site: CallSite,
  className: string,
  caller: JavaClass,
) => Partial<ClassFile>;

export function member(owner: string, name: string, descriptor: string): MemberName {
  return { kind: "member", owner, name, descriptor };
}

export function op(opcode: Opcode, constant: Constant | null = null): Instruction {
  return instruction(opcode, { constant });
}

export function onClass(opcode: Opcode, text: string): Instruction {
  return op(opcode, { kind: "class", text });
}

/** With which the opcodes for a type begin. */
function letterOf(type: string): "a" | "i" | "l" | "f" | "d" {
  return isPrimitive(type) ? (({ J: "l", F: "f", D: "d" } as const)[type] ?? "i") : "a";
}

/** An instruction for each of a method's first locals, which have these types. */
export function loads(types: string[]): Instruction[] {
  return slotsOf(types).map((operand, index) =>
    instruction(`${letterOf(types[index] as string)}load`, { operand }),
  );
}

export function boxOf(primitive: string): string {
  return PRIMITIVES[primitive]?.box as string;
}

function widening(from: string, to: string): Instruction[] {
  const opcode = MNEMONICS.find((name) => name === `${letterOf(from)}2${letterOf(to)}`);
  return opcode ? [op(opcode as Opcode)] : [];
}

/** Boxes, unboxes, widens or casts the value on the stack. */
export function conversion(from: string, to: string): Instruction[] {
  if (from === to || to === "V") return [];
  if (isPrimitive(from)) {
    if (isPrimitive(to)) return widening(from, to);
    const box = boxOf(from);
    return [op("invokestatic", member(box, "valueOf", `(${from})${descriptorOf(box)}`))];
  }
  if (!isPrimitive(to)) return [onClass("checkcast", classNameOf(to))];
  const held = Object.keys(PRIMITIVES).find((type) => boxOf(type) === classNameOf(from)) ?? to;
  const unboxing = member(boxOf(held), `${PRIMITIVES[held]?.name}Value`, `()${held}`);
  return [onClass("checkcast", boxOf(held)), op("invokevirtual", unboxing), ...widening(held, to)];
}

/** It returns what its steps leave on the stack. A jump's target is the index of a step. */
export function assembled(
  name: string,
  descriptor: string,
  steps: Instruction[],
  access: number = ACCESS.static,
): Declaration {
  const { result } = signatureOf(descriptor);
  const last = op(result === "V" ? "return" : `${letterOf(result)}return`);
  const instructions = [...steps, last].map((step, pc) => ({ ...step, pc }));
  const body = { instructions, handlers: [], lines: new Map(), variables: [] };
  return { access, name, descriptor, readBody: () => body };
}
