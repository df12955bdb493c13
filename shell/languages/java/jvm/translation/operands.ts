// The JVM's operand stack, at the time of translation. It holds expressions with no effects, so that
// `iload 1, iload 2, iadd, istore 3` becomes one statement.
//
// In the code, l3 is a local, t0 a temporary, and s1 a place of the stack where two paths meet.
import type { Instruction } from "../class-files/instructions.ts";

/** The instruction that made a value, and what it was made from. */
export interface Origin {
  instruction: Instruction;
  inputs: Operand[];
}

export interface Operand {
  code: string;
  isWide: boolean;
  isNonNull?: boolean;
  /** For the result of lcmp and its like: a direct comparison of the two operands. */
  asCondition?: (relation: string) => string;
  origin?: Origin;
  /** How many temporaries were in use when it was made. */
  temporaries: number;
}

export type Traits = Partial<Operand>;

const isAtom = (code: string): boolean => /^[\w.]+$/.test(code);

export class Operands {
  /** Every variable that the code assigns. */
  readonly variables = new Set<string>();

  readonly #emit: (statement: string) => void;
  #stack: Operand[] = [];
  #temporaries = 0;
  #origin: Origin | undefined;

  constructor(emit: (statement: string) => void) {
    this.#emit = emit;
  }

  get isEmpty(): boolean {
    return this.#stack.length === 0;
  }

  begin(instruction: Instruction): void {
    this.#origin = { instruction, inputs: [] };
    this.#temporaries = this.#stack.reduce((most, each) => Math.max(most, each.temporaries), 0);
  }

  assign(variable: string, code: string): void {
    this.variables.add(variable);
    this.#emit(`${variable}=${code};`);
  }

  /** For an expression that has no effect, and whose value no effect can change. */
  push(code: string, traits: Traits = {}): void {
    const operand = { code, isWide: false, origin: this.#origin, temporaries: this.#temporaries };
    this.#stack.push(Object.assign(operand, traits));
  }

  /** For any other, which is worked out here and now. */
  compute(code: string, traits: Traits = {}): void {
    this.push(this.temporary(code), traits);
  }

  temporary(code: string): string {
    const name = `t${this.#temporaries++}`;
    this.assign(name, code);
    return name;
  }

  pop(): Operand {
    const operand = this.#stack.pop();
    if (!operand) throw new RangeError("The operand stack is empty");
    this.#origin?.inputs.unshift(operand);
    return operand;
  }

  /** Pops an operand whose code is simple enough to be written more than once. */
  popAtom(): Operand {
    const operand = this.pop();
    return isAtom(operand.code) ? operand : this.#pinned(operand);
  }

  /** The values in this many slots, from the deepest on. */
  popSlots(slots: number): Operand[] {
    if (slots <= 0) return [];
    const top = this.popAtom();
    return [...this.popSlots(slots - (top.isWide ? 2 : 1)), top];
  }

  restore(...operands: Operand[]): void {
    this.#stack.push(...operands);
  }

  /** What waits on the stack must not see the local's new value. */
  store(local: string, code: string): void {
    const mention = this.isEmpty ? null : new RegExp(`\\b${local}\\b`);
    this.#stack = this.#stack.map((each) => (mention?.test(each.code) ? this.#pinned(each) : each));
    this.assign(local, code);
  }

  /** Moves each value to its own place, where any path will have it. Gives the stack. */
  settle(): Operand[] {
    const isMoving = ({ code }: Operand, index: number) => code !== `s${index}`;
    this.#stack = this.#stack
      .map((each, index) =>
        isMoving(each, index) && /\bs\d/.test(each.code) ? this.#pinned(each) : each,
      )
      .map((each, index) => {
        if (isMoving(each, index)) this.assign(`s${index}`, each.code);
        return { ...each, code: `s${index}`, asCondition: undefined, temporaries: 0 };
      });
    return [...this.#stack];
  }

  resume(stack: Operand[]): void {
    this.#stack = [...stack];
  }

  #pinned(operand: Operand): Operand {
    const code = this.temporary(operand.code);
    return { ...operand, code, asCondition: undefined, temporaries: this.#temporaries };
  }
}

/** What is known of a settled stack that two paths lead to. */
export function merged(one: Operand[], other: Operand[] = one): Operand[] {
  return one.map((operand, index) =>
    operand.origin === other[index]?.origin
      ? operand
      : { ...operand, origin: undefined, isNonNull: false },
  );
}
