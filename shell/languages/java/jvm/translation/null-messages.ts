// What a NullPointerException says, as HotSpot words it: what could not be done, and what was null.
import type { Body } from "../class-files/class-file.ts";
import type { MemberName } from "../class-files/constant-pool.ts";
import { asInSource, descriptorOf, signatureOf } from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import type { Operand } from "./operands.ts";

const MOST_DETAIL = 5;

// biome-ignore format: a table
const ELEMENTS: Record<string, string> = {
  i: "int", l: "long", f: "float", d: "double", a: "object", b: "byte/boolean", c: "char", s: "short",
};

function shortName(type: string): string {
  return asInSource(type).replace(/^java\.lang\.(?=(Object|String)\b)/, "");
}

function methodName({ owner, name, descriptor }: MemberName): string {
  const parameters = signatureOf(descriptor).parameters.map((type) =>
    asInSource(type).replace(/^java\.lang\.(?=Object|String)/, ""),
  );
  return `${shortName(descriptorOf(owner))}.${name}(${parameters.join(", ")})`;
}

function attempt({ opcode, constant }: Instruction): string {
  const member = constant as MemberName;
  if (opcode.startsWith("invoke")) return `invoke "${methodName(member)}"`;
  if (opcode.endsWith("aload")) return `load from ${ELEMENTS[opcode.charAt(0)]} array`;
  if (opcode.endsWith("astore")) return `store to ${ELEMENTS[opcode.charAt(0)]} array`;
  if (opcode === "getfield") return `read field "${member.name}"`;
  if (opcode === "putfield") return `assign field "${member.name}"`;
  if (opcode === "arraylength") return "read the array length";
  return opcode === "athrow" ? "throw exception" : "enter synchronized block";
}

function expressionOf(operand: Operand | undefined, body: Body, detail: number): string | null {
  if (!operand?.origin || detail === 0) return null;
  const { instruction, inputs } = operand.origin;
  const member = instruction.constant as MemberName;
  switch (instruction.opcode) {
    case "aconst_null":
      return "null";
    case "iconst":
    case "bipush":
    case "sipush":
      return String(instruction.operand);
    case "iload":
    case "aload": {
      const { pc, operand: wanted } = instruction;
      const variable = body.variables.find(
        ({ slot, start, end }) => slot === wanted && start <= pc && pc <= end,
      );
      return variable?.name ?? `<local${wanted}>`;
    }
    case "iaload":
    case "aaload": {
      const array = expressionOf(inputs[0], body, detail - 1);
      return `${array ?? "..."}[${expressionOf(inputs[1], body, detail) ?? "..."}]`;
    }
    case "getstatic":
      return `${shortName(descriptorOf(member.owner))}.${member.name}`;
    case "getfield": {
      const holder = expressionOf(inputs[0], body, detail - 1);
      return holder ? `${holder}.${member.name}` : member.name;
    }
    default:
      return member?.kind === "member" ? methodName(member) : null;
  }
}

export function nullMessage(failed: Instruction, operand: Operand, body: Body): string {
  const expression = expressionOf(operand, body, MOST_DETAIL);
  if (!expression) return `Cannot ${attempt(failed)}`;
  const isResult = operand.origin?.instruction.opcode.startsWith("invoke");
  const what = `${isResult ? "the return value of " : ""}"${expression}"`;
  return `Cannot ${attempt(failed)} because ${what} is null`;
}
