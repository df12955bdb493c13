// Makes a checked build keep note of where it is in the student's source. A stack trace would not
// do, since WebKit's has no offsets.
import type { Site } from "../binary.ts";
import { SITE } from "../binary.ts";
import { number } from "./bytes.ts";
import { isCall, joins, mayStop, OP } from "./instructions.ts";
import type { Insertions, Module } from "./module.ts";

/** For each offset in the code: its line, 0 if it has none, or null if it is not the student's. */
export type LinesAt = (offsets: number[]) => Promise<(number | null)[]>;

export async function siteNotes(module: Module, linesAt: LinesAt) {
  const starts = await linesAt(module.bodies.map(({ instructions }) => instructions[0]?.at ?? 0));
  const own = module.bodies.filter((_, index) => starts[index] !== null);
  const stops = own.flatMap(({ instructions }) => instructions.filter(mayStop));
  const lines = await linesAt(stops.map(({ at }) => at));
  const lineOf = new Map(stops.map((stop, index) => [stop, lines[index]]));

  const names = module.functionNames();
  const latest = number(module.addCounter(0, SITE));
  const sites: Site[] = [{ line: 0 }];
  const insertions: Insertions = new Map();
  for (const { instructions } of own) {
    let noted = 0;
    for (const instruction of instructions) {
      const line = lineOf.get(instruction);
      if (line && (line !== noted || isCall(instruction))) {
        const isDirect = instruction.opcode === OP.call;
        const callee = isDirect ? names.get(instruction.operand ?? 0) : undefined;
        insertions.set(instruction, [
          OP.i32Const,
          ...number(sites.length),
          OP.globalSet,
          ...latest,
        ]);
        sites.push({ line, callee });
        noted = line;
      }
      if (isCall(instruction) || joins(instruction)) noted = 0;
    }
  }
  return { sites, insertions };
}
