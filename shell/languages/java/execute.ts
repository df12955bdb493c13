// One run of a Java program, in a JVM that is as new. Its log reads as a real JVM's does.
import { beyond, crashOf, ended, type Run, type RunLimits } from "../../sandbox/protocol.ts";
import { MEGABYTE, Stop, type Supervisor, supervise } from "../../sandbox/supervise.ts";
import { utf8 } from "../../utf8.ts";
import { TraceWriter } from "../recording/trace.ts";
import { runOfFailure } from "./failures.ts";
import type { Compiled } from "./javac.ts";
import { boot, runMain, shutDown } from "./jvm/machine.ts";
import { currentPlaces, observed } from "./jvm/runtime/call-stack.ts";
import { recursion } from "./jvm/runtime/deep-calls.ts";
import { HeapFull, takeCensus } from "./jvm/runtime/heap.ts";
import { meter, watch } from "./jvm/runtime/meter.ts";
import { observerFor } from "./recording.ts";

/**
 * Gives the function that each poll calls. A run that is out of time gets the memory grace if it
 * holds much, so the heap is counted when the time first runs out.
 */
function limitChecker({ mustStop }: Supervisor): () => void {
  let heldWhenLate: number | undefined;
  return () => {
    if (meter.room < 0) takeCensus();
    if (!mustStop(0, () => currentPlaces(1)[0]?.line)) return;
    heldWhenLate ??= takeCensus();
    if (mustStop(heldWhenLate)) throw new Stop(ended("timedOut"));
  };
}

function runEndedBy(cause: unknown): Run {
  if (cause instanceof Stop) return cause.run;
  if (cause instanceof HeapFull)
    return cause.isJudgesLimit ? crashOf("outOfMemory") : beyond("memory");
  return runOfFailure(cause);
}

/** The program must be installed. */
export function execute(
  program: Compiled,
  input: string,
  limits: RunLimits,
  trace?: TraceWriter,
): Run {
  let openedFile: Run["openedFile"] = null;
  const run = supervise(limits, (supervisor) => {
    const { print, printError } = trace?.withOutputTraced(supervisor) ?? supervisor;
    const noteFile = (name: string) => {
      openedFile ??= { name, line: null };
    };
    try {
      observed.by = trace ? observerFor(trace) : null;
      watch(limitChecker(supervisor));
      boot(
        { input: utf8(input), print, printError, noteFile, flags: program.flags ?? [] },
        limits.megabytes * MEGABYTE,
      );
      return runMain(program.main);
    } catch (cause) {
      throw new Stop({ ...runEndedBy(cause), line: currentPlaces(1)[0]?.line || null });
    } finally {
      shutDown();
    }
  });
  // Deep calls are many times slower here than on the judge.
  if (run.end === "timedOut" && recursion.wentDeep)
    return { ...beyond("recursion"), seconds: run.seconds };
  // An uncaught exception names the file itself, with the line.
  return run.end === "finished" ? { ...run, openedFile } : run;
}

/** The program must have been installed anew for this, since its code is translated differently. */
export function record(program: Compiled, input: string, limits: RunLimits): Run {
  const trace = new TraceWriter();
  return trace.asLogOf(execute(program, input, limits, trace));
}
