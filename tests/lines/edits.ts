// Wrong programs, each a right one with one line replaced, and the lines that count as theirs.
import { readFileSync } from "node:fs";
import { PROGRAMS } from "./programs.ts";

export type Edit = [program: string, line: number, text: string];

export const EDITS: Edit[] = readFileSync("tests/lines/edits.tsv", "utf8")
  .trimEnd()
  .split("\n")
  .map((row) => row.split("\t"))
  .map(([program, line, text]) => [program, Number(line), text]);

const indentOf = (line: string) => line.search(/\S/);

export function edited([program, line, text]: Edit): string {
  const lines = PROGRAMS[program].split("\n");
  return lines.with(line - 1, " ".repeat(indentOf(lines[line - 1])) + text).join("\n");
}

/** The last line that runs or not by this one's condition, going by the indentation. */
function lastGuarded(lines: string[], index: number): number {
  const own = indentOf(lines[index]);
  if (!/^\s*(\} )?(else )?(if|elif|for|while)\b/.test(lines[index])) return index;
  const leavesLoop =
    /\b(break|continue|return)\b/.test(lines[index]) || /^\s*(break|return)/.test(lines[index + 1]);
  const isGuarded = (line: string) =>
    indentOf(line) > own ||
    (indentOf(line) === own && (leavesLoop || /^\s*(\} )?el(se|if)/.test(line)));
  let last = index;
  while (last + 1 < lines.length && isGuarded(lines[last + 1])) last++;
  return last;
}

function functionAround(lines: string[], index: number): string | undefined {
  const heads = lines.slice(0, index + 1).map((line, at) => {
    const [, name] =
      /^\s*(?:def|auto|(?:static )?(?:void|int|string|String)) (\w+)(?:\(| = \[)/.exec(line) ?? [];
    const holds = lines.slice(at + 1, index + 1).every((inner) => indentOf(inner) > indentOf(line));
    return holds ? name : undefined;
  });
  return heads.findLast(Boolean);
}

/** Whether a marked line is the edited one or one that it guards, or the line itself calls it. */
export function isAt([program, line]: Edit, found: { line: number; callers: number[] }): boolean {
  const lines = PROGRAMS[program].split("\n");
  const last = lastGuarded(lines, line - 1) + 1;
  const around = functionAround(lines, line - 1);
  const callsIt = around !== undefined && new RegExp(`\\b${around}\\(`).test(lines[found.line - 1]);
  return (
    callsIt || [found.line, ...found.callers].some((marked) => line <= marked && marked <= last)
  );
}
