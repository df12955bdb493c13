// Makes a program keep count of how deep it is, and ask the runner for a fresh stack before a
// recursive call would overflow the present one. stacks.ts is the runner's side.
import { STACKS } from "../binary.ts";
import { number } from "./bytes.ts";
import { type Instruction, insertBefore, isCall, OP, TYPE } from "./instructions.ts";
import { type Body, EXTERNAL, type Module } from "./module.ts";

/** More than any browser's compiler gives a frame. */
const frameBytes = ({ parameters, locals }: Body) => 128 + 8 * (parameters + locals.length);

/** Drops the functions that have no neighbour left, until all have one. */
function pruned(bodies: Body[], neighbours: Map<Body, Body[]>): Set<Body> {
  const left = new Set(bodies);
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    for (const body of left) {
      if (!neighbours.get(body)?.some((other) => left.has(other))) left.delete(body);
    }
  }
  return left;
}

/** A call through a pointer may go to any function of its type that is in the table. */
function targetsIn({ bodies, table }: Module): (call: Instruction) => Body[] {
  const byIndex = new Map(bodies.map((body) => [body.index, [body]]));
  const byType = new Map(bodies.map(({ type }): [number, Body[]] => [type, []]));
  for (const body of table.flatMap((index) => byIndex.get(index) ?? []))
    byType.get(body.type)?.push(body);
  return ({ opcode, operands: [callee = 0] }) =>
    (opcode === OP.call ? byIndex : byType).get(callee) ?? [];
}

export function addStackSwitches(module: Module): void {
  const targetsOf = targetsIn(module);
  const callees = new Map<Body, Body[]>();
  const callers = new Map(module.bodies.map((body): [Body, Body[]] => [body, []]));
  for (const body of module.bodies) {
    callees.set(body, [...new Set(body.instructions.filter(isCall).flatMap(targetsOf))]);
    for (const callee of callees.get(body) ?? []) callers.get(callee)?.push(body);
  }
  const leadToRecursion = pruned(module.bodies, callees);
  const recursive = pruned([...leadToRecursion], callers);

  const depth = number(module.addGlobal(TYPE.i64, 0, STACKS.depth));
  const room = number(module.addGlobal(TYPE.i32, 0, STACKS.room));
  const asking = number(module.addGlobal(TYPE.i32, 0, STACKS.asking));
  const switchOfType = new Map<number, number>();

  /** Leaves the whole call to the runner, which makes it again on a fresh stack. */
  const switching = ({ index, type, parameters }: Body) => {
    const importName = `${STACKS.callAfresh}${type}`;
    if (!switchOfType.has(type)) switchOfType.set(type, module.addImport(importName, type));
    module.addExport(`${index}`, EXTERNAL.function, index);
    return [
      [OP.i32Const, ...number(index), OP.globalSet, ...asking],
      ...Array.from({ length: parameters }, (_, each) => [OP.localGet, ...number(each)]),
      [OP.call, ...number(switchOfType.get(type) ?? 0), OP.return],
    ].flat();
  };

  // Each caller hands its own depth on, so nothing has to be undone on a return or an exception.
  for (const body of leadToRecursion) {
    const own = number(body.addLocal(TYPE.i64));
    const step = number(2 ** 32 + Math.min(frameBytes(body), STACKS.bytes / 2));
    const entry = [OP.globalGet, ...depth, OP.i64Const, ...step, OP.i64Add, OP.localSet, ...own];
    if (recursive.has(body)) {
      entry.push(OP.localGet, ...own, OP.i32WrapI64, OP.globalGet, ...room, OP.i32GtU);
      entry.push(OP.if, TYPE.none, ...switching(body), OP.end);
    }
    insertBefore(body.instructions[0] as Instruction, entry);
    for (const call of body.instructions.filter(isCall)) {
      if (targetsOf(call).some((target) => leadToRecursion.has(target)))
        insertBefore(call, [OP.localGet, ...own, OP.globalSet, ...depth]);
    }
  }
}
