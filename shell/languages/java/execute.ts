// One run of a Java program, in a JVM that is as new. Its log reads as a real JVM's does.
import {
  beyond,
  crashOf,
  ended,
  type Invocation,
  overflowAt,
  type Run,
  type RunLimits,
} from "../../sandbox/protocol.ts";
import { MEGABYTE, Stop, type Supervisor, supervise } from "../../sandbox/supervise.ts";
import { utf8 } from "../../utf8.ts";
import { TraceWriter } from "../recording/trace.ts";
import { runOfFailure } from "./failures.ts";
import type { Compiled } from "./javac.ts";
import { dotted } from "./jvm/class-files/descriptors.ts";
import { boot, runMain, shutDown } from "./jvm/machine.ts";
import { SOURCE_NAME } from "./jvm/overrides/lang.ts";
import { currentPlaces, depth, observed, runningMethods } from "./jvm/runtime/call-stack.ts";
import { MOST_PLAIN_CALLS, recursion, StackFull } from "./jvm/runtime/deep-calls.ts";
import { HeapFull, takeCensus } from "./jvm/runtime/heap.ts";
import { meter, watch } from "./jvm/runtime/meter.ts";
import { observerFor } from "./recording.ts";

/** The handlers that a StackOverflowError could come to. */
const CATCHES_OVERFLOW = /^java\/lang\/(Throwable|(StackOverflow|VirtualMachine)?Error)$/;

/** Enough for each call of a cycle to come twice. */
const FRAMES_LOGGED = 32;

/**
 * Gives the function that each poll calls. A run that is out of time gets the memory grace if it
 * holds much, so the heap is counted when the time first runs out. So does one that is filling its
 * stack.
 */
function limitChecker({ mustStop }: Supervisor): () => void {
  let heldWhenLate: number | undefined;
  let deepest = MOST_PLAIN_CALLS;
  return () => {
    if (meter.room < 0) takeCensus();
    const isDescending = depth() > deepest;
    if (isDescending) deepest = depth();
    if (!mustStop(isDescending ? Infinity : 0, () => currentPlaces(1)[0]?.line)) return;
    heldWhenLate ??= takeCensus();
    if (mustStop(heldWhenLate)) throw new Stop(ended("timedOut"));
  };
}

/** The core finds its line in the trace. A program that might catch the error gets no verdict. */
function overflow(): Run {
  const handlers = [...runningMethods()].flatMap(
    ({ declaration }) => declaration.readBody?.().handlers ?? [],
  );
  if (handlers.some(({ caught }) => CATCHES_OVERFLOW.test(caught ?? "")))
    return beyond("recursion");
  const frames = currentPlaces(FRAMES_LOGGED).map(
    ({ method: { owner, declaration }, line }) =>
      `\tat ${dotted(owner.name)}.${declaration.name}(${SOURCE_NAME}:${line})\n`,
  );
  return { ...overflowAt(depth()), log: `java.lang.StackOverflowError\n${frames.join("")}` };
}

function runEndedBy(cause: unknown): Run {
  if (cause instanceof StackFull) return overflow();
  const line = currentPlaces(1)[0]?.line || null;
  if (cause instanceof Stop) return { ...cause.run, line };
  if (cause instanceof HeapFull)
    return { ...(cause.isJudgesLimit ? crashOf("outOfMemory") : beyond("memory")), line };
  return { ...runOfFailure(cause), line };
}

/** The program must be installed. */
export function execute(
  program: Compiled,
  input: string,
  limits: RunLimits,
  { trace, invocation }: { trace?: TraceWriter; invocation?: Invocation | undefined } = {},
): Run {
  let openedFile: Run["openedFile"] = null;
  let choseStatus = false;
  const run = supervise(limits, (supervisor) => {
    const { print, printError } = trace?.withOutputTraced(supervisor) ?? supervisor;
    const noteFile = (name: string) => {
      openedFile ??= { name, line: null };
    };
    const files =
      invocation && new Map(invocation.files.map((file) => [file.path, utf8(file.contents)]));
    try {
      const observer = trace ? observerFor(trace, program.sites?.byLine ?? []) : null;
      observed.by = observer;
      watch(limitChecker(supervisor));
      boot(
        { input: utf8(input), print, printError, noteFile, flags: program.flags ?? [], files },
        limits.megabytes * MEGABYTE,
      );
      const ending = runMain(program.main, invocation?.arguments);
      choseStatus = !ending.isUncaught;
      if (ending.isUncaught) observer?.noteCrash();
      return ending.status;
    } catch (cause) {
      throw new Stop(runEndedBy(cause));
    } finally {
      shutDown();
    }
  });
  // Deep calls are many times slower here than on the judge.
  if (run.end === "timedOut" && recursion.wentDeep)
    return { ...beyond("recursion"), seconds: run.seconds };
  // An uncaught exception names the file itself, with the line.
  return run.end === "finished" ? { ...run, openedFile } : { ...run, choseStatus };
}

/** The program must have been installed anew for this, since its code is translated differently. */
export function record(program: Compiled, input: string, limits: RunLimits): Run {
  const trace = new TraceWriter(program.sites?.outline ?? "");
  return trace.asLogOf(execute(program, input, limits, { trace }));
}
