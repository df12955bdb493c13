// What the rule of each instruction has to work with, while one method is translated.
import { ACCESS, type Body } from "../class-files/class-file.ts";
import { isWide } from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import type { Opcode } from "../class-files/opcodes.ts";
import type { JavaClass, Method } from "../linking/java-class.ts";
import { nullPointer } from "../runtime/exceptions.ts";
import { initialise } from "../runtime/initialisation.ts";
import { Script } from "../runtime/script.ts";
import { jumpFrom } from "./control-flow.ts";
import { type Frame, NO_FRAME, programFrame } from "./frame.ts";
import { nullMessage } from "./null-messages.ts";
import { merged, type Operand, Operands } from "./operands.ts";

export type Rule = (out: Writer, instruction: Instruction) => void;
export type Rules = { [Name in Opcode]?: Rule };

/** A resumable method is a generator: see deep-calls.ts. */
export type Form = "plain" | "resumable";

export class Writer {
  readonly method: Method;
  readonly body: Body;
  readonly form: Form;
  readonly script = new Script();
  readonly frame: Frame;
  readonly stack = new Operands((statement) => this.emit(statement));

  code = "";
  isReachable = true;
  isInLoop = false;

  #instruction!: Instruction;
  /** The stack at each instruction that has been jumped to. */
  readonly #arrivals = new Map<number, Operand[]>();
  /** The locals and classes that need no further check, until paths meet. */
  readonly #checked = new Set<string | JavaClass>();
  readonly #nullPointers: (() => unknown)[] = [];

  constructor(method: Method, body: Body, form: Form) {
    this.method = method;
    this.body = body;
    this.form = form;
    const isSeen = method.owner.isProgram && body.lines.size > 0;
    this.frame = isSeen ? programFrame(method, body, this.script) : NO_FRAME;
  }

  emit(statement: string): void {
    this.code += statement;
  }

  begin(instruction: Instruction): void {
    this.#instruction = instruction;
    this.stack.begin(instruction);
  }

  /** Ends the path with a statement that never falls through, such as a return. */
  end(statement: string): void {
    this.emit(statement);
    this.isReachable = false;
  }

  /** Gives the statement that jumps to the target. */
  jump(target: number): string {
    this.#arrive(target);
    return jumpFrom(this.#instruction.pc, target);
  }

  /** Ends the code before a place that can be jumped to. */
  fallTo(pc: number): void {
    if (this.isReachable) this.#arrive(pc);
  }

  /** Begins the code of such a place. */
  resumeAt(pc: number, isHandler: boolean): void {
    const thrown = { code: "s0", isWide: false, isNonNull: true, temporaries: 0 };
    const stack = isHandler ? [thrown] : this.#arrivals.get(pc);
    this.isReachable = stack !== undefined;
    this.stack.resume(stack ?? []);
    this.#checked.clear();
  }

  store(slot: number, code: string): void {
    this.stack.store(`l${slot}`, code);
    this.#checked.delete(`l${slot}`);
  }

  /** Makes a call that may throw or run Java, and pushes its result. */
  call(expression: string, result: string, isNonNull = false): void {
    this.emit(this.frame.markPlace());
    if (result === "V") this.emit(`${expression};`);
    else this.stack.compute(expression, { isWide: isWide(result), isNonNull });
  }

  throwIf(condition: string, exception: string): void {
    this.emit(`if(${condition}){${this.frame.markPlace()}throw ${exception}}`);
  }

  /** The operand must be an atom. */
  requireObject(operand: Operand): void {
    if (operand.isNonNull || this.#checked.has(operand.code)) return;
    if (operand.code.startsWith("l")) this.#checked.add(operand.code);
    const [failed, { method, body }] = [this.#instruction, this];
    const make = () => nullPointer(method.owner, nullMessage(failed, operand, body));
    const index = this.#nullPointers.push(make) - 1;
    this.throwIf(`${operand.code}===null`, `${this.script.refer(this.#nullPointers)}[${index}]()`);
  }

  /** A method runs only once its own class and that one's parents are initialised. */
  requireInitialised(type: JavaClass): void {
    const { owner } = this.method;
    const isKnown = type === owner || (owner.ancestors.has(type) && !type.is(ACCESS.interface));
    if (isKnown || this.#checked.has(type)) return;
    this.#checked.add(type);
    const name = this.script.refer(type);
    const call = this.script.call(initialise, name);
    this.emit(`if(${name}.ready===false){${this.frame.markPlace()}${call}}`);
  }

  #arrive(pc: number): void {
    this.#arrivals.set(pc, merged(this.stack.settle(), this.#arrivals.get(pc)));
  }
}
