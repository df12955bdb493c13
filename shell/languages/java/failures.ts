// The result of a run that something other than a Java exception has ended.
import { beyond, lacking, type Run } from "../../sandbox/protocol.ts";
import { isStackOverflow } from "../../sandbox/supervise.ts";
import { dotted } from "./jvm/class-files/descriptors.ts";
import { isJavaObject, Unsupported } from "./jvm/values.ts";

/** Whatever the JVM did not mean to throw is its own fault, and never the program's. */
export function runOfFailure(cause: unknown): Run {
  if (isStackOverflow(cause)) return beyond("recursion");
  if (
    /allocation failed|array length|out of memory|maximum size/i.test(String(Object(cause).message))
  )
    return beyond("memory");
  if (cause instanceof Unsupported) return lacking(cause.message);
  return beyond("feature", isJavaObject(cause) ? dotted(cause.$class.name) : String(cause));
}
