// Strings that are joined with +.
import { textIn } from "../class-files/constant-pool.ts";
import {
  descriptorOf,
  isPrimitive,
  OBJECT,
  STRING,
  signatureOf,
} from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import { assembled, type Bootstrap, loads, member, onClass, op } from "./assembler.ts";

const BUILDER = "java/lang/StringBuilder";

/** The steps that put a value on the stack, and its type. */
export type Piece = [steps: Instruction[], type: string];

export const words = (text: string): Piece => [[op("ldc", { kind: "string", text })], STRING];

export function joining(pieces: Piece[]): Instruction[] {
  const append = (type: string) => {
    const taken = isPrimitive(type) || type === STRING ? type.replace(/^[BS]/, "I") : OBJECT;
    return op("invokevirtual", member(BUILDER, "append", `(${taken})${descriptorOf(BUILDER)}`));
  };
  return [
    onClass("new", BUILDER),
    op("dup"),
    op("invokespecial", member(BUILDER, "<init>", "()V")),
    ...pieces.flatMap(([steps, type]) => [...steps, append(type)]),
    op("invokevirtual", member(BUILDER, "toString", `()${STRING}`)),
  ];
}

/** The marks in a recipe for the next argument and the next constant. */
const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];

export const concatenation: Bootstrap = ({ descriptor, parameters: [recipe, ...constants] }) => {
  const types = signatureOf(descriptor).parameters;
  const values = loads(types).map((load, index): Piece => [[load], types[index] as string]);
  const pieces = textIn(recipe)
    .split(new RegExp(`([${ARGUMENT}${CONSTANT}])`))
    .filter(Boolean)
    .map((part) => {
      if (part === ARGUMENT) return values.shift() as Piece;
      return words(part === CONSTANT ? textIn(constants.shift()) : part);
    });
  return { methods: [assembled("join", descriptor, joining(pieces))] };
};
