// Records a Java program. Its class files name its lines and its variables, and the translator has
// each line report to the observer here.
import { Recorder, type Variables } from "../recording/recorder.ts";
import type { TraceWriter } from "../recording/trace.ts";
import { ACCESS, type Variable } from "./jvm/class-files/class-file.ts";
import { programClasses } from "./jvm/linking/loader.ts";
import type { Observer } from "./jvm/runtime/call-stack.ts";
import type { Value } from "./jvm/values.ts";
import { addVariable } from "./variables.ts";

function staticVariables(): Variables {
  const variables: Variables = new Map();
  for (const { staticFields, statics, ready } of programClasses()) {
    for (const { name, property, descriptor, access } of ready ? staticFields : []) {
      if (!(access & (ACCESS.synthetic | ACCESS.enum)))
        addVariable(variables, name, statics[property] as Value, descriptor);
    }
  }
  return variables;
}

export function observerFor(trace: TraceWriter): Observer {
  /** The locals of each open call, as they were at its latest line. */
  const locals: { variables: Variable[]; values: Value[] }[] = [];
  const recorder = new Recorder(trace, (depth) => {
    if (depth === 0) return staticVariables();
    const seen: Variables = new Map();
    const { variables = [], values = [] } = locals[depth] ?? {};
    for (const [index, { name, descriptor }] of variables.entries()) {
      const isArguments = depth === 1 && descriptor === "[Ljava/lang/String;" && index === 0;
      if (!isArguments) addVariable(seen, name, values[index] as Value, descriptor);
    }
    return seen;
  });
  // Calls that an exception ends never report that they have left.
  const returnTo = (depth: number) => {
    while (recorder.depth > depth) recorder.leave();
  };
  return {
    enter(depth, name, line) {
      returnTo(depth - 1);
      recorder.enter(name, line);
      locals[depth] = { variables: [], values: [] };
    },
    line(depth, line, variables, ...values) {
      returnTo(depth);
      locals[depth] = { variables, values };
      recorder.line(line);
    },
    leave: (depth) => returnTo(depth - 1),
  };
}
