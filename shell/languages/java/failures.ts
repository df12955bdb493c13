// The result of a run that something other than a Java exception has ended.
import { ended, type Run } from "../../sandbox/protocol.ts";
import { isStackOverflow, missingNote } from "../../sandbox/supervise.ts";
import { dotted } from "./jvm/class-files/descriptors.ts";
import { isJavaObject, Unsupported } from "./jvm/values.ts";

/** Whatever the JVM did not mean to throw is its own fault, and never the program's. */
export function runOfFailure(cause: unknown): Run {
  if (isStackOverflow(cause)) return ended("crashed", "", "recursion");
  if (
    /allocation failed|array length|out of memory|maximum size/i.test(String(Object(cause).message))
  )
    return ended("crashed", "", "memory");
  if (cause instanceof Unsupported) return ended("crashed", missingNote(cause.message), "feature");
  return ended(
    "crashed",
    isJavaObject(cause) ? dotted(cause.$class.name) : String(cause),
    "feature",
  );
}
