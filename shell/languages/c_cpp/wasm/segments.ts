// Cuts a function into segments, at any of which it can be entered: after each call that may be
// suspended, and at the edges of the blocks around such calls. Other blocks stay as they are.
//
//   block                        a branch out of it leads to the code that saves the frame
//     loop                       a branch to it goes on at the segment `pc`
//       try
//         block … block  br_table pc
//         end  SEGMENT 0
//         end  SEGMENT 1 …       so a later segment is reached by a plain branch
//       catch                    goes on at the segment `handler`
import { number } from "./bytes.ts";
import {
  closesBlock,
  type Instruction,
  insertBefore,
  OP,
  opensBlock,
  TYPE,
} from "./instructions.ts";
import type { Body, Module } from "./module.ts";
import { Operands } from "./operands.ts";

/** Code that is made once every segment has its number. */
type Piece = number[] | (() => number[]);

interface Target {
  segment: number;
}

/** Where an exception goes. Without a segment of its own, it goes where the next one says. */
interface Handler {
  segment?: number;
  next?: Handler;
}

interface Block {
  /** Only a block that is cut has one. */
  target?: Target;
  isLoop?: boolean;
  hasResult?: boolean;
  handler: Handler;
  /** The local with the exception that it has caught. */
  caught?: number;
  /** The locals that have been set in it, since the present segment began. */
  written: Set<number>;
}

/** What goes around a call that may be suspended. */
export interface Suspension {
  before: number[];
  /** Leaves on the stack whether it was. */
  after: number[];
  /** In place of the call, once that has been resumed and has ended. */
  outcome(result: number | undefined): number[];
}

/** Segment 0 stands for none, since no function starts with a handler. */
const segmentOf = (handler?: Handler): number =>
  handler ? (handler.segment ?? segmentOf(handler.next)) : 0;

/** No branch can enter a catch, so every try is cut too. */
function blocksToCut({ instructions }: Body, calls: Set<Instruction>): Set<Instruction> {
  const cut = new Set<Instruction>();
  const open: Instruction[] = [];
  for (const instruction of instructions) {
    if (opensBlock(instruction)) open.push(instruction);
    if (closesBlock(instruction)) open.pop();
    if (calls.has(instruction) || instruction.opcode === OP.try)
      for (const block of open) cut.add(block);
  }
  return cut;
}

export class Segments {
  /** The local with the segment to go on at. */
  readonly pc: number;
  /** The locals whose values pass from one segment to another. */
  readonly live = new Set<number>();

  readonly #body: Body;
  readonly #operands: Operands;
  readonly #suspension: Suspension;
  readonly #canThrow: boolean;
  readonly #blocks: Block[] = [{ handler: {}, written: new Set() }];
  readonly #temporaries = new Map<string, number>();
  readonly #loops: { target: Target; head: number }[] = [];
  readonly #beyond = { loop: { segment: 0 }, save: { segment: 0 } };
  readonly #changes: (() => void)[] = [];
  #segment = 0;
  /** How many blocks that stay as they are lie open. */
  #nesting = 0;

  /** It changes the body, which then only lacks what enclose() adds. */
  constructor(module: Module, body: Body, calls: Set<Instruction>, suspension: Suspension) {
    [this.#body, this.#suspension] = [body, suspension];
    this.#operands = new Operands(module, body);
    this.#canThrow = body.instructions.some(({ opcode }) => opcode === OP.try);
    this.pc = body.addLocal(TYPE.i32);
    const cut = blocksToCut(body, calls);
    for (const instruction of body.instructions) {
      const pieces = calls.has(instruction)
        ? this.#call(instruction)
        : this.#replacing(instruction, cut.has(instruction));
      this.#operands.pass(instruction);
      if (!pieces) continue;
      this.#changes.push(() => {
        instruction.replacement = pieces.flatMap((each) => (Array.isArray(each) ? each : each()));
      });
    }
  }

  /** `entry` may branch out of its own block, and so straight to `save`. */
  enclose(entry: number[], save: number[]): void {
    for (const change of this.#changes) change();
    const count = this.#segment + 1;
    const table = Array.from({ length: count }, (_, segment) => number(segment));
    const opening = [
      [OP.block, TYPE.none, ...entry, OP.loop, TYPE.none],
      [this.#canThrow ? OP.try : OP.block, TYPE.none],
      ...table.map(() => [OP.block, TYPE.none]),
      [OP.localGet, ...number(this.pc), OP.brTable, ...number(count - 1), ...table.flat(), OP.end],
    ];
    const { instructions } = this.#body;
    insertBefore(instructions[0] as Instruction, opening.flat());
    const last = instructions.at(-1) as Instruction;
    last.replacement = [...(last.replacement ?? []), ...save, OP.end];
  }

  get #block(): Block {
    return this.#blockAt(0);
  }

  #blockAt(depth: number): Block {
    return this.#blocks.at(-1 - depth) as Block;
  }

  #temporary(type: number, use: string | number): number {
    const key = `${type} ${use}`;
    if (!this.#temporaries.has(key)) this.#temporaries.set(key, this.#body.addLocal(type));
    return this.#temporaries.get(key) as number;
  }

  #get(local: number): number[] {
    const open = this.#blocks.slice(-1 - this.#nesting);
    if (!open.some(({ written }) => written.has(local))) this.live.add(local);
    return [OP.localGet, ...number(local)];
  }

  #set(local: number): number[] {
    this.#block.written.add(local);
    return [OP.localSet, ...number(local)];
  }

  #setPc(segment: number): number[] {
    return [OP.i32Const, ...number(segment), OP.localSet, ...number(this.pc)];
  }

  #depthOf(target: Target): Piece {
    const from = this.#segment + 1 - this.#nesting;
    return () => number(target.segment - from);
  }

  #startSegment(): Piece {
    const { handler, written } = this.#block;
    this.#segment++;
    written.clear();
    if (!this.#canThrow) return [OP.end];
    const local = number(this.#temporary(TYPE.i32, "handler"));
    return () => [OP.end, OP.i32Const, ...number(segmentOf(handler)), OP.localSet, ...local];
  }

  /** Nothing if it stays as it is. */
  #replacing(instruction: Instruction, isCut: boolean): Piece[] | undefined {
    const { opcode, operands } = instruction;
    const [first = 0] = operands;
    if (opensBlock(instruction)) return this.#open(instruction, isCut);
    if (closesBlock(instruction))
      return this.#blocks.length > 1 ? this.#close(instruction) : this.#finish();
    if (opcode === OP.catch || opcode === OP.catchAll) return this.#catch(opcode === OP.catch);
    if (opcode === OP.rethrow) return [this.#get(this.#blockAt(first).caught ?? 0), [OP.throw, 0]];
    if (opcode === OP.localGet) this.#get(first);
    if (opcode === OP.localSet || opcode === OP.localTee) this.#set(first);
    if (opcode < OP.br || opcode > OP.brTable) return undefined;

    const isTable = opcode === OP.brTable;
    const labels = operands.slice(isTable ? 1 : 0).map((depth) => {
      const { target } = this.#blockAt(depth);
      return target ? this.#depthOf(target) : number(depth);
    });
    return [isTable ? [opcode, ...number(first)] : [opcode], ...labels];
  }

  #open({ opcode, operands: [result] }: Instruction, isCut: boolean): Piece[] | undefined {
    const { handler } = this.#block;
    const block: Block = { handler: { next: handler }, written: new Set() };
    this.#blocks.push(block);
    if (!isCut) {
      this.#nesting++;
      return undefined;
    }
    if (opcode === OP.if) throw new RangeError("Clang makes no if");
    const target = { segment: 0 };
    Object.assign(block, { target, isLoop: opcode === OP.loop, hasResult: result !== TYPE.none });
    if (block.isLoop) this.#loops.push({ target, head: this.#segment + 1 });
    return opcode === OP.block ? [] : [this.#startSegment()];
  }

  #close({ opcode, operands: [depth = 0] }: Instruction): Piece[] | undefined {
    const { target, isLoop, hasResult, handler } = this.#blocks.pop() as Block;
    if (!target) {
      this.#nesting--;
      return undefined;
    }
    if (opcode === OP.delegate) handler.next = this.#blockAt(depth).handler;
    const start = this.#startSegment();
    if (!isLoop) target.segment = this.#segment;
    // Clang gives a block a result only where its end is never reached.
    return [start, hasResult ? [OP.unreachable] : []];
  }

  #catch(takesException: boolean): Piece[] {
    const block = this.#block;
    const leaving = this.#depthOf(block.target as Target);
    block.handler.segment ??= this.#segment + 1;
    block.handler = { next: this.#blockAt(1).handler };
    block.caught ??= this.#body.addLocal(TYPE.i64);
    const exception = [OP.localGet, ...number(this.#temporary(TYPE.i64, "exception"))];
    return [
      block.hasResult ? [OP.unreachable, OP.br] : [OP.br],
      leaving,
      this.#startSegment(),
      [...exception, ...this.#set(block.caught), ...(takesException ? exception : [])],
    ];
  }

  /** Whatever lies under its arguments waits in locals, since a segment starts with no operands. */
  #call(call: Instruction): Piece[] {
    const { before, after, outcome } = this.#suspension;
    const { types } = this.#operands;
    const [taken, type] = this.#operands.effectOfCall(call);
    const under = types.length - taken;
    const slots = under > 0 ? types.map((each, height) => this.#temporary(each, height)) : [];
    const result = type ? number(this.#temporary(type, "result")) : undefined;
    const keepResult = result ? [OP.localSet, ...result] : [];
    return [
      [...slots].reverse().flatMap((slot) => this.#set(slot)),
      slots.slice(under).flatMap((slot) => this.#get(slot)),
      [...before, call.opcode, ...call.operands.flatMap(number), ...keepResult],
      [...this.#setPc(this.#segment + 1), ...after, OP.brIf],
      this.#depthOf(this.#beyond.save),
      [OP.br, 1],
      this.#startSegment(),
      [...outcome(type), ...keepResult],
      this.#startSegment(),
      slots.slice(0, under).flatMap((slot) => this.#get(slot)),
      result ? [OP.localGet, ...result] : [],
    ];
  }

  /** A branch back to a loop goes by a segment at the end, which sets `pc`. */
  #finish(): Piece[] {
    const { loop, save } = this.#beyond;
    const pieces: Piece[] = [[OP.return]];
    for (const { target, head } of this.#loops) {
      target.segment = ++this.#segment;
      pieces.push([OP.end, ...this.#setPc(head), OP.br], this.#depthOf(loop));
    }
    [loop.segment, save.segment] = [this.#segment + 2, this.#segment + 3];
    if (this.#canThrow) {
      const exception = number(this.#temporary(TYPE.i64, "exception"));
      const handler = number(this.#temporary(TYPE.i32, "handler"));
      pieces.push(
        [OP.catch, 0, OP.localSet, ...exception, OP.localGet, ...handler],
        [OP.localTee, ...number(this.pc), OP.brIf, 1, OP.rethrow, 0],
      );
    }
    return [...pieces, [OP.end, OP.end, OP.unreachable, OP.end]];
  }
}
