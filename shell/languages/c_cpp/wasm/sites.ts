// Makes a checked build keep note of where it is in the student's source. A stack trace would not
// do, since WebKit's has no offsets.
import { SITE, type Site, THROWN_AT } from "../binary.ts";
import { number } from "./bytes.ts";
import { insertBefore, isCall, joins, mayStop, OP, TYPE } from "./instructions.ts";
import type { Module } from "./module.ts";

/** For each offset in the code: its line, 0 if it has none, or null if it is not the student's. */
export type LinesAt = (offsets: number[]) => Promise<(number | null)[]>;

export async function addSiteNotes(module: Module, linesAt: LinesAt): Promise<Site[]> {
  const starts = await linesAt(module.bodies.map(({ start }) => start));
  const own = module.bodies.filter((_, index) => starts[index] !== null);
  const stops = own.flatMap(({ instructions }) => instructions.filter(mayStop));
  const lines = await linesAt(stops.map(({ at }) => at));
  const lineOf = new Map(stops.map((stop, index) => [stop, lines[index]]));

  const names = module.functionNames();
  const latest = number(module.addGlobal(TYPE.i32, 0, SITE));
  const sites: Site[] = [{ line: 0 }];
  for (const { instructions } of own) {
    let noted = 0;
    for (const instruction of instructions) {
      const line = lineOf.get(instruction);
      if (line && (line !== noted || isCall(instruction))) {
        const isDirect = instruction.opcode === OP.call;
        const callee = isDirect ? names.get(instruction.operands[0] ?? 0) : undefined;
        insertBefore(instruction, [OP.i32Const, ...number(sites.length), OP.globalSet, ...latest]);
        sites.push({ line, callee });
        noted = line;
      }
      if (isCall(instruction) || joins(instruction)) noted = 0;
    }
  }

  // The destructors that an exception runs on its way out have sites of their own.
  const thrownAt = number(module.addGlobal(TYPE.i32, 0, THROWN_AT));
  module.changeEachBody(({ instructions }) => {
    for (const instruction of instructions) {
      if (instruction.opcode === OP.throw)
        insertBefore(instruction, [OP.globalGet, ...latest, OP.globalSet, ...thrownAt]);
    }
  });
  return sites;
}
