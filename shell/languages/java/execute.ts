// One run of a Java program, in a JVM that is as new. Its log reads as a real JVM's does.
import { ended, type Limits, type Run } from "../../sandbox/protocol.ts";
import {
  fileNote,
  MEGABYTE,
  outOfMemory,
  Stop,
  type Supervisor,
  supervise,
} from "../../sandbox/supervise.ts";
import { utf8 } from "../../utf8.ts";
import { TraceWriter } from "../recording/trace.ts";
import { runOfFailure } from "./failures.ts";
import { dotted } from "./jvm/class-files/descriptors.ts";
import { boot, runMain, shutDown } from "./jvm/machine.ts";
import { SOURCE_NAME } from "./jvm/overrides/lang.ts";
import { currentPlaces, observed } from "./jvm/runtime/call-stack.ts";
import { recursion } from "./jvm/runtime/deep-calls.ts";
import { HeapFull, takeCensus } from "./jvm/runtime/heap.ts";
import { meter, watch } from "./jvm/runtime/meter.ts";
import { observerFor } from "./recording.ts";

const CALLS_SHOWN = 8;
const THREAD_DUMP = "Full thread dump\n   java.lang.Thread.State: RUNNABLE\n";

function callsUnderWay(): string {
  const frames = currentPlaces(CALLS_SHOWN).map(
    ({ method: { owner, declaration }, line }) =>
      `\tat ${dotted(owner.name)}.${declaration.name}(${SOURCE_NAME}:${line})\n`,
  );
  return frames.join("");
}

/**
 * Gives the function that each poll calls. A run that is out of time gets the memory grace if it
 * holds much, so the heap is counted when the time first runs out.
 */
function limitChecker({ mustStop }: Supervisor): () => void {
  let heldWhenLate: number | undefined;
  return () => {
    if (meter.room < 0) takeCensus();
    if (!mustStop(0)) return;
    heldWhenLate ??= takeCensus();
    if (mustStop(heldWhenLate)) throw new Stop("timedOut");
  };
}

function stopFor(cause: unknown): Stop {
  if (cause instanceof Stop) return cause;
  if (cause instanceof HeapFull)
    return cause.isJudgesLimit ? outOfMemory() : new Stop("crashed", "", "memory");
  const { end, log, obstacle } = runOfFailure(cause);
  return new Stop(end, log, obstacle);
}

/** The program must be installed. */
export function execute(
  mainClass: string,
  input: string,
  limits: Limits,
  trace?: TraceWriter,
): Run {
  let file: string | undefined;
  let dump = "";
  const run = supervise(limits, (supervisor) => {
    const { print, printError } = trace?.withOutputTraced(supervisor) ?? supervisor;
    const noteFile = (name: string) => {
      file ??= name;
    };
    try {
      observed.by = trace ? observerFor(trace) : null;
      watch(limitChecker(supervisor));
      boot({ input: utf8(input), print, printError, noteFile }, limits.megabytes * MEGABYTE);
      return runMain(mainClass);
    } catch (cause) {
      const stop = stopFor(cause);
      dump = (stop.run.obstacle === "none" ? THREAD_DUMP : "") + callsUnderWay();
      throw stop;
    } finally {
      shutDown();
    }
  });
  // Deep calls are many times slower here than on the judge.
  if (run.end === "timedOut" && recursion.wentDeep)
    return { ...ended("crashed", "", "recursion"), seconds: run.seconds };
  // An uncaught exception names the file itself, with the line.
  const note = run.end === "finished" && file !== undefined ? fileNote(file) : "";
  return { ...run, log: [run.log, dump, note].filter(Boolean).join("\n") };
}

/** The program must have been installed anew for this, since its code is translated differently. */
export function record(mainClass: string, input: string, limits: Limits): Run {
  const trace = new TraceWriter();
  return trace.asLogOf(execute(mainClass, input, limits, trace));
}
