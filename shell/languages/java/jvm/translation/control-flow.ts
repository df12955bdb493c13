// JavaScript has no goto. javac lays a method out in the order of its source, so a jump back can
// continue a loop, a jump ahead can break out of a block, and a handler can follow a try.
import type { Body, Extent } from "../class-files/class-file.ts";
import { Unsupported } from "../values.ts";

export interface Span extends Extent {
  kind: "loop" | "block" | "try";
}

export function jumpFrom(pc: number, target: number): string {
  return target <= pc ? `continue loop${target};` : `break block${target};`;
}

/** The least that each jump and each handler needs. They may overlap. */
function spansNeeded({ instructions, handlers }: Body): Span[] {
  const spans = new Map<string, Span>();
  const cover = (kind: Span["kind"], start: number, end: number) => {
    const key = `${kind}${kind === "loop" ? start : end}`;
    const span = spans.get(key) ?? { kind, start, end };
    spans.set(key, { kind, start: Math.min(span.start, start), end: Math.max(span.end, end) });
  };
  for (const { pc, targets } of instructions) {
    for (const target of targets) {
      if (target <= pc) cover("loop", target, pc + 1);
      else cover("block", pc, target);
    }
  }
  // A `finally` also guards its own first instruction, which cannot throw.
  for (const { start, target } of handlers) {
    if (start < target) cover("try", start, target);
  }
  return [...spans.values()];
}

/** An inner loop may go on past the outer one's last jump back. */
function lengthenLoops(loops: Span[]): void {
  loops.sort((a, b) => b.start - a.start);
  for (const [index, outer] of loops.entries()) {
    for (const inner of loops.slice(0, index).reverse()) {
      if (inner.start < outer.end) outer.end = Math.max(outer.end, inner.end);
    }
  }
}

/** Spans that nest, in the order in which they open. A block or a try may begin early. */
export function spansOf(body: Body): Span[] {
  const spans = spansNeeded(body);
  lengthenLoops(spans.filter(({ kind }) => kind === "loop"));
  spans.sort((a, b) => a.end - b.end || b.start - a.start);

  const closed: Span[] = [];
  for (const span of spans) {
    for (let last = closed.at(-1); last && last.end > span.start; last = closed.at(-1)) {
      if (span.kind === "loop" && last.start < span.start)
        throw new Unsupported("a jump into a loop");
      span.start = Math.min(span.start, last.start);
      closed.pop();
    }
    closed.push(span);
  }
  return spans.reverse().sort((a, b) => a.start - b.start);
}
