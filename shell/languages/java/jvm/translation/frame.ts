// The code with which one of the program's own methods keeps the call stack up to date.
import type { Body } from "../class-files/class-file.ts";
import type { Method } from "../linking/java-class.ts";
import { calls, numberOf, type Observer, observed } from "../runtime/call-stack.ts";
import type { Script } from "../runtime/script.ts";
import type { Value } from "../values.ts";

export interface Frame {
  enter(): string;
  /** With the code that returns. */
  leave(value?: string): string;
  /** After an exception, whose calls never returned. */
  recover(): string;
  moveTo(line: number): void;
  /** Where a line begins, or runs again. */
  report(pc: number): string;
  /** Before anything that may look at the stack. */
  markPlace(): string;
  /** Lets a census of the heap find what a local refers to. */
  hold(slot: number): string;
}

const nothing = (): string => "";

/** For the library's methods, and for those that stand for lambdas. */
export const NO_FRAME: Frame = {
  enter: nothing,
  leave: (value = "") => `return ${value};`,
  recover: nothing,
  moveTo: nothing,
  report: nothing,
  markPlace: nothing,
  hold: nothing,
};

export function programFrame(method: Method, { variables }: Body, script: Script): Frame {
  const stack = script.refer(calls);
  const held: Value[] = [];
  let [place, currentLine] = [0, 0];
  const tell = (event: keyof Observer, ...values: (string | number)[]) =>
    observed.by ? `${script.refer(observed)}.by.${event}(${["depth", ...values]});` : "";
  const type = JSON.stringify(method.declaration.descriptor.replace(/.*\)/, ""));
  return {
    enter: () => `const depth=++${stack}[0];${stack}[depth]=${place};${tell("enter")}`,
    leave: (value = "") => `${tell("leave", type, value)}${stack}[0]=depth-1;return ${value};`,
    recover: () => `${stack}[0]=depth;`,
    moveTo(line) {
      place = numberOf({ method, line, held });
      currentLine = line;
    },
    report(pc) {
      if (!observed.by) return "";
      const live = variables.filter(({ start, end }) => start <= pc && pc < end);
      return tell("line", currentLine, script.refer(live), ...live.map(({ slot }) => `l${slot}`));
    },
    markPlace: () => `${stack}[depth]=${place};`,
    hold(slot) {
      while (held.length <= slot) held.push(null);
      return `${script.refer(held)}[${slot}]=l${slot};`;
    },
  };
}
