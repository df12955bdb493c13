// Makes the functions that may recurse able to save their frames and be resumed from them.
// deep-calls.ts is the runner's side.
//
// A frame is the number of its function and the segment to go on at, in four bytes each, and then
// eight bytes for each local that matters.
import { FRAMES } from "../binary.ts";
import { number } from "./bytes.ts";
import { type Instruction, isCall, OP, TYPE } from "./instructions.ts";
import type { Body, Module } from "./module.ts";
import { Segments, type Suspension } from "./segments.ts";

/** The bytes of the browser's stack that may be used. The smallest has four times as many. */
const ROOM = 2 ** 17;

/** More than any browser's compiler gives a frame. */
const stackBytes = ({ signature, locals }: Body) =>
  Math.min(128 + 8 * (signature.parameters.length + locals.length), ROOM / 2);

/** The loads, the stores and the constants each have their opcodes in this order. */
const TYPES: number[] = [TYPE.i32, TYPE.i64, TYPE.f32, TYPE.f64];
const load = (type: number, at: number) => [OP.firstLoad + TYPES.indexOf(type), 0, ...number(at)];
const store = (type: number, at: number) => [OP.firstStore + TYPES.indexOf(type), 0, ...number(at)];
const zero = (type: number) => [
  OP.i32Const + TYPES.indexOf(type),
  ...Array<number>(type === TYPE.f64 ? 8 : type === TYPE.f32 ? 4 : 1).fill(0),
];

const MINUS_ONE = 0x7f;
const constant = (value: number) => [OP.i32Const, ...number(value)];
const get = (global: number) => [OP.globalGet, ...number(global)];
const set = (global: number, value: number[] = []) => [...value, OP.globalSet, ...number(global)];
const add = (global: number, value: number[]) => set(global, [...get(global), ...value, OP.i32Add]);

/** A call through a pointer may go to any function of its type that is in the table. */
function targetsIn({ bodies, table }: Module): (call: Instruction) => Body[] {
  const byIndex = new Map(bodies.map((body) => [body.index, [body]]));
  const byType = new Map(bodies.map(({ type }): [number, Body[]] => [type, []]));
  for (const body of table.flatMap((index) => byIndex.get(index) ?? []))
    byType.get(body.type)?.push(body);
  return ({ opcode, operands: [callee = 0] }) =>
    (opcode === OP.call ? byIndex : byType).get(callee) ?? [];
}

/** By function, the calls that may lead to a recursion. Functions with none are left out. */
function callsToRecursion(module: Module): Map<Body, Instruction[]> {
  const targetsOf = targetsIn(module);
  const calls = new Map(module.bodies.map((body) => [body, body.instructions.filter(isCall)]));
  for (let size = 0; size !== calls.size; ) {
    size = calls.size;
    for (const [body, own] of calls) {
      const left = own.filter((call) => targetsOf(call).some((target) => calls.has(target)));
      if (left.length > 0) calls.set(body, left);
      else calls.delete(body);
    }
  }
  return calls;
}

function addGlobals(module: Module) {
  const counter = (name?: string) => module.addGlobal(TYPE.i32, 0, name);
  return {
    /** A caller hands its callee the bytes of stack in use. It is -1 for a frame to be resumed. */
    used: counter(),
    next: counter(FRAMES.next),
    end: counter(FRAMES.end),
    savedUpTo: counter(FRAMES.savedUpTo),
    count: counter(FRAMES.count),
    /** The exception that the latest resumed call has ended with, or 0. */
    thrown: module.addGlobal(TYPE.i64, 0),
  };
}

type Globals = ReturnType<typeof addGlobals>;

function suspension(module: Module, { used, savedUpTo, thrown }: Globals, own: number): Suspension {
  const throwAgain = [
    [...get(thrown), OP.i32WrapI64, OP.if, TYPE.none],
    [...get(thrown), ...set(thrown, zero(TYPE.i64)), OP.throw, 0, OP.end],
  ].flat();
  return {
    before: set(used, [OP.localGet, ...number(own)]),
    // What the runner calls from inside an import then starts with nothing used, and so never saves.
    after: [...set(used, constant(0)), ...get(savedUpTo)],
    outcome: (result) => [
      ...(module.canThrow ? throwAgain : []),
      ...(result ? [...constant(0), ...load(result, FRAMES.result)] : []),
    ],
  };
}

function rewrite(module: Module, globals: Globals, body: Body, calls: Instruction[], id: number) {
  const { used, next, savedUpTo, count } = globals;
  const own = body.addLocal(TYPE.i32);
  const segments = new Segments(module, body, new Set(calls), suspension(module, globals, own));
  const fields = [segments.pc, ...segments.live].map((local, index) => ({
    local: number(local),
    type: body.typeOfLocal(local),
    at: index === 0 ? 4 : 8 * index,
  }));
  const size = constant(8 * fields.length);

  const entry = [
    [...get(used), ...constant(stackBytes(body)), OP.i32Add, OP.localSet, ...number(own)],
    [...get(used), ...set(used, constant(0)), ...constant(0), OP.i32LtS, OP.if, TYPE.none],
    ...fields.map(({ local, type, at }) => [
      ...get(next),
      ...load(type, at),
      OP.localSet,
      ...local,
    ]),
    [...add(next, size), ...add(count, [OP.i32Const, MINUS_ONE]), OP.end],
    [OP.localGet, ...number(own), ...constant(ROOM), OP.i32GtU, OP.if, TYPE.none],
    [...set(savedUpTo, constant(FRAMES.saved)), OP.br, 1, OP.end],
  ];
  const save = [
    [...get(savedUpTo), ...constant(id), ...store(TYPE.i32, 0)],
    ...fields.map(({ local, type, at }) => [
      ...get(savedUpTo),
      ...[OP.localGet, ...local, ...store(type, at)],
    ]),
    [...add(savedUpTo, size), ...add(count, constant(1))],
    body.signature.result ? zero(body.signature.result) : [],
  ];
  segments.enclose(entry.flat(), save.flat());
}

/** The code of FRAMES.resume. */
function resuming(module: Module, globals: Globals, bodies: Body[]): number[] {
  const { used, next, end, savedUpTo, thrown } = globals;
  const calls = bodies.map(({ index, signature: { parameters, result } }, id) => [
    OP.end,
    ...(result ? constant(0) : []),
    ...[...parameters.flatMap(zero), OP.call, ...number(index)],
    ...(result ? store(result, FRAMES.result) : []),
    ...[OP.br, ...number(bodies.length - 1 - id)],
  ]);
  return [
    [OP.loop, TYPE.none, ...set(used, [OP.i32Const, MINUS_ONE])],
    [module.canThrow ? OP.try : OP.block, TYPE.none],
    ...bodies.map(() => [OP.block, TYPE.none]),
    [...get(next), ...load(TYPE.i32, 0), OP.brTable, ...number(bodies.length - 1)],
    ...bodies.map((_, id) => number(id)),
    ...calls,
    module.canThrow ? [OP.catch, 0, ...set(thrown), OP.end] : [OP.end],
    [...get(savedUpTo), OP.i32Eqz, ...get(next), ...get(end), OP.i32LtS, OP.i32And],
    [OP.brIf, 0, OP.end],
  ].flat();
}

/** The module must have been lowered to 32 bits and encoded, and may have no import added now. */
export function makeResumable(module: Module): void {
  const calls = callsToRecursion(module);
  if (calls.size === 0) return;
  const globals = addGlobals(module);
  const bodies = [...calls.keys()];
  for (const [id, body] of bodies.entries())
    rewrite(module, globals, body, calls.get(body) ?? [], id);
  module.addAction(FRAMES.resume, resuming(module, globals, bodies));
}
