// The toString, hashCode and equals that a record has without declaring them.
import type { Handle, MemberName } from "../class-files/constant-pool.ts";
import { isPrimitive, OBJECT } from "../class-files/descriptors.ts";
import { type Instruction, instruction } from "../class-files/instructions.ts";
import { assembled, type Bootstrap, boxOf, loads, member, onClass, op } from "./assembler.ts";
import { joining, type Piece, words } from "./concatenation.ts";
import type { JavaClass } from "./java-class.ts";

const OBJECTS = "java/util/Objects";
const [SELF, OTHER] = loads([OBJECT, OBJECT]) as [Instruction, Instruction];

const number = (operand: number): Instruction => instruction("bipush", { operand });

function shown(fields: MemberName[], { file, name }: JavaClass): Instruction[] {
  return joining([
    words(`${file.nesting?.simpleName ?? name.split("/").at(-1)}[`),
    ...fields.flatMap((field, index): Piece[] => [
      words(`${index > 0 ? ", " : ""}${field.name}=`),
      [[SELF, op("getfield", field)], field.descriptor],
    ]),
    words("]"),
  ]);
}

function hashed(fields: MemberName[]): Instruction[] {
  const steps = [number(0)];
  for (const field of fields) {
    const type = field.descriptor;
    const hash = isPrimitive(type)
      ? member(boxOf(type), "hashCode", `(${type})I`)
      : member(OBJECTS, "hashCode", `(${OBJECT})I`);
    steps.push(number(31), op("imul"));
    steps.push(SELF, op("getfield", field), op("invokestatic", hash), op("iadd"));
  }
  return steps;
}

function compared(fields: MemberName[], record: JavaClass): Instruction[] {
  const steps = [OTHER, onClass("instanceof", record.name), op("ifeq")];
  for (const field of fields) {
    const type = field.descriptor;
    steps.push(SELF, op("getfield", field), OTHER, op("getfield", field));
    if (isPrimitive(type))
      steps.push(
        op("invokestatic", member(boxOf(type), "compare", `(${type}${type})I`)),
        op("ifne"),
      );
    else
      steps.push(
        op("invokestatic", member(OBJECTS, "equals", `(${OBJECT}${OBJECT})Z`)),
        op("ifeq"),
      );
  }
  steps.push(number(1), op("ireturn"));
  const targets = [steps.length];
  const aimed = steps.map((step) => (step.opcode.startsWith("if") ? { ...step, targets } : step));
  return [...aimed, number(0)];
}

export const recordMember: Bootstrap = ({ name, descriptor, parameters }, _, record) => {
  const fields = (parameters.slice(2) as Handle[]).map((handle) => handle.member);
  const write = name === "toString" ? shown : name === "hashCode" ? hashed : compared;
  return { methods: [assembled("member", descriptor, write(fields, record))] };
};
