// A browser's stack holds a few thousand calls, and students recurse far deeper. So past some depth
// the program's methods run as generators, which yield their calls to the loop here.
import type { Method } from "../linking/java-class.ts";
import { isJavaObject, type Value } from "../values.ts";
import { depth, MOST_CALLS } from "./call-stack.ts";

export const MOST_PLAIN_CALLS = 1000;

type Call = [Method, ...Value[]];
type Frame = Generator<Call, Value, Value>;
export type Resumable = (...values: Value[]) => Frame;

/** Nothing for a method that is not the program's. */
export type ResumableOf = (method: Method) => Resumable | undefined;

/** Thrown past every handler. */
export class StackFull {}

export const recursion = { wentDeep: false };

export function runDeep(resumableOf: ResumableOf, first: Frame): Value {
  recursion.wentDeep = true;
  const frames = [first];
  let result: Value = null;
  let thrown: unknown = null;
  for (let frame: Frame | undefined = first; frame; frame = frames.at(-1)) {
    let isInCallee = false;
    try {
      const step: IteratorResult<Call, Value> = thrown ? frame.throw(thrown) : frame.next(result);
      thrown = null;
      if (step.done) {
        result = step.value;
        frames.pop();
        continue;
      }
      isInCallee = true;
      if (depth() >= MOST_CALLS) throw new StackFull();
      const [method, ...values]: Call = step.value;
      const resumable = resumableOf(method);
      if (resumable) frames.push(resumable(...values));
      else result = method.run(...values);
    } catch (cause) {
      if (!isJavaObject(cause)) throw cause;
      thrown = cause;
      if (!isInCallee) frames.pop();
    }
  }
  if (thrown) throw thrown;
  return result;
}
