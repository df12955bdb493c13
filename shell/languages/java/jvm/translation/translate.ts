// Turns a method's bytecode into a JavaScript function, in one pass.
import { ACCESS, type Body } from "../class-files/class-file.ts";
import { isPrimitive, OBJECT, signatureOf, slotsOf } from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import type { Opcode } from "../class-files/opcodes.ts";
import type { Method } from "../linking/java-class.ts";
import { calls } from "../runtime/call-stack.ts";
import { MOST_PLAIN_CALLS, type Resumable, runDeep } from "../runtime/deep-calls.ts";
import { handlerOf } from "../runtime/exceptions.ts";
import { meter, poll } from "../runtime/meter.ts";
import { type Code, Unsupported, type Value } from "../values.ts";
import { ARRAY_RULES } from "./array-rules.ts";
import { CALL_RULES } from "./call-rules.ts";
import { type Span, spansOf } from "./control-flow.ts";
import { NO_FRAME } from "./frame.ts";
import { JUMP_RULES } from "./jump-rules.ts";
import { MOVE_RULES } from "./move-rules.ts";
import { NUMBER_RULES } from "./number-rules.ts";
import { OBJECT_RULES } from "./object-rules.ts";
import { type Form, type Rule, Writer } from "./writer.ts";

const RULES: Record<Opcode, Rule> = {
  ...MOVE_RULES,
  ...NUMBER_RULES,
  ...JUMP_RULES,
  ...ARRAY_RULES,
  ...OBJECT_RULES,
  ...CALL_RULES,
};

function pollIf(condition: string, { script, frame }: Writer): string {
  return `if(${condition}){${frame.markPlace()}${script.call(poll)}}`;
}

/**
 * The poll is in an outer loop, since a call in the inner one would keep an engine from optimising
 * it.
 */
function opening(out: Writer, { kind, start, end }: Span): string {
  if (kind !== "loop") return kind === "try" ? "try{" : `block${end}:{`;
  const fuel = `${out.script.refer(meter)}.fuel`;
  const outer = `fuelled${start}:for(;;){${pollIf(`${fuel}<0`, out)}`;
  return `${outer}loop${start}:for(;;){if(--${fuel}<0)continue fuelled${start};`;
}

/** In a method with handlers, `at` tells which of them guard the code that is running. */
function closing({ script, stack, frame, body }: Writer, { kind, start, end }: Span): string {
  if (kind !== "try") return kind === "loop" ? `break fuelled${start}}}` : "}";
  stack.variables.add("s0");
  const handler = script.call(handlerOf, script.refer(body.handlers), "at", "thrown");
  return `}catch(thrown){if(${handler}!==${end})throw thrown;s0=thrown;${frame.recover()}}`;
}

/** What is missing matters only if the program comes to it. */
function apply(out: Writer, instruction: Instruction): void {
  out.begin(instruction);
  try {
    RULES[instruction.opcode](out, instruction);
  } catch (cause) {
    if (!(cause instanceof Unsupported)) throw cause;
    out.end(`${out.frame.markPlace()}throw ${out.script.refer(cause)};`);
  }
}

function writeInstructions(out: Writer, spans: Span[]): void {
  const { instructions, handlers, lines } = out.body;
  const caught = new Set(handlers.map(({ target }) => target));
  const meetings = new Set([...caught, ...instructions.flatMap(({ targets }) => targets)]);
  const guardChanges = new Set(handlers.flatMap(({ start, end }) => [start, end]));
  const isInOneLine = ({ kind, start, end }: Span) =>
    kind === "loop" && ![...lines.keys()].some((pc) => start <= pc && pc < end);
  const loopsInOneLine = new Set(
    out.frame === NO_FRAME ? [] : spans.filter(isInOneLine).map(({ start }) => start),
  );
  const waiting = [...spans].reverse();
  const open: Span[] = [];

  for (const instruction of instructions) {
    const { pc } = instruction;
    if (meetings.has(pc)) out.fallTo(pc);
    while ((open.at(-1)?.end ?? Infinity) <= pc) out.emit(closing(out, open.pop() as Span));
    if (lines.has(pc)) out.frame.moveTo(lines.get(pc) as number);
    while (waiting.at(-1)?.start === pc) {
      const span = waiting.pop() as Span;
      open.push(span);
      out.emit(opening(out, span));
    }
    if (meetings.has(pc)) out.resumeAt(pc, caught.has(pc));
    if (!out.isReachable) continue;

    if (handlers.length > 0 && (pc === 0 || meetings.has(pc) || guardChanges.has(pc)))
      out.stack.assign("at", String(pc));
    if (lines.has(pc) || loopsInOneLine.has(pc)) out.emit(out.frame.report(pc));
    out.isInLoop = open.some(({ kind }) => kind === "loop");
    apply(out, instruction);
  }
  for (const span of open.reverse()) out.emit(closing(out, span));
}

function writeEntry(out: Writer, types: string[], slots: number[], hasLoop: boolean): void {
  const { script, frame, method, body } = out;
  if (frame === NO_FRAME) return;
  if (out.form === "plain") {
    const deeper = script.call(callDeep, script.refer(method), ...slots.map((slot) => `l${slot}`));
    out.emit(`if(${script.refer(calls)}[0]>=${MOST_PLAIN_CALLS})return ${deeper};`);
  }
  frame.moveTo(body.lines.get(0) ?? 0);
  out.emit(frame.enter() + pollIf(`--${script.refer(meter)}.fuel<0`, out));
  for (const [index, slot] of slots.entries()) {
    if (hasLoop && !isPrimitive(types[index] as string)) out.emit(frame.hold(slot));
  }
}

function translated<Made>(method: Method, body: Body, form: Form): Made {
  const { parameters } = signatureOf(method.declaration.descriptor);
  const types = method.is(ACCESS.static) ? parameters : [OBJECT, ...parameters];
  const slots = slotsOf(types);
  const spans = spansOf(body);
  const out = new Writer(method, body, form);
  const hasLoop = spans.some(({ kind }) => kind === "loop");
  writeEntry(out, types, slots, hasLoop);
  writeInstructions(out, spans);

  const { variables } = out.stack;
  const declared = variables.size > 0 ? `var ${[...variables]};` : "";
  // The name is for profilers.
  const name = `${method.owner.name}_${method.declaration.name}`.replace(/\W/g, "_");
  const head = `function${form === "resumable" ? "*" : ""} ${name}(${slots.map((slot) => `l${slot}`)})`;
  return out.script.evaluate(`${head}{${declared}${out.code}}`);
}

const resumables = new WeakMap<Method, Resumable>();

function resumableOf(method: Method): Resumable | undefined {
  const { readBody } = method.declaration;
  if (method.owner.isProgram && readBody && !resumables.has(method))
    resumables.set(method, translated(method, readBody(), "resumable"));
  return resumables.get(method);
}

function callDeep(method: Method, ...values: Value[]): Value {
  return runDeep(resumableOf, (resumableOf(method) as Resumable)(...values));
}

export function translate(method: Method, body: Body): Code {
  return translated(method, body, "plain");
}
