// Makes a program call out now and then, wherever it loops or recurses. The runner can then stop it
// at its time limit. WebKit also needs it: it never ends a worker that stays inside WebAssembly.
import { POLL } from "../binary.ts";
import { number } from "./bytes.ts";
import { insertBefore, isCall, OP, TYPE } from "./instructions.ts";
import type { Module } from "./module.ts";

const ITERATIONS_PER_POLL = 10_000;

export function addPolls(module: Module): void {
  const turns = number(module.addGlobal(TYPE.i32, ITERATIONS_PER_POLL));
  const turn = [
    [OP.globalGet, ...turns, OP.i32Const, 1, OP.i32Sub, OP.globalSet, ...turns],
    [OP.globalGet, ...turns, OP.i32Eqz, OP.if, TYPE.none],
    [OP.i32Const, ...number(ITERATIONS_PER_POLL), OP.globalSet, ...turns],
    [OP.call, ...number(module.addImport(POLL, module.typeOfAction())), OP.end],
  ].flat();

  module.changeEachBody(({ instructions }) => {
    let isTurn = instructions.some(isCall);
    for (const instruction of instructions) {
      if (isTurn) insertBefore(instruction, turn);
      isTurn = instruction.opcode === OP.loop;
    }
  });
}
