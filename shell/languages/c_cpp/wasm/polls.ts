// Makes a program call out now and then, wherever it loops or recurses. The runner can then stop it
// at its time limit. WebKit also needs it: it never ends a worker that stays inside WebAssembly.
import { POLL } from "../binary.ts";
import { number } from "./bytes.ts";
import { isCall, OP } from "./instructions.ts";
import type { Insertions, Module } from "./module.ts";

const ITERATIONS_PER_POLL = 10_000;
const NO_RESULT = 0x40;

export function polls(module: Module): Insertions {
  const turns = number(module.addCounter(ITERATIONS_PER_POLL));
  const turn = [
    [OP.globalGet, ...turns, OP.i32Const, 1, OP.i32Sub, OP.globalSet, ...turns],
    [OP.globalGet, ...turns, OP.i32Eqz, OP.if, NO_RESULT],
    [OP.i32Const, ...number(ITERATIONS_PER_POLL), OP.globalSet, ...turns],
    [OP.call, ...number(module.imports.indexOf(POLL)), OP.drop, OP.end],
  ].flat();

  const insertions: Insertions = new Map();
  for (const { instructions } of module.bodies) {
    let isTurn = instructions.some(isCall);
    for (const instruction of instructions) {
      if (isTurn) insertions.set(instruction, turn);
      isTurn = instruction.opcode === OP.loop;
    }
  }
  return insertions;
}
