// Records a Java program. Its class files name its lines and its variables, and the translator has
// each line report to the observer here.
import { type Call, Recorder, type Variables } from "../recording/recorder.ts";
import type { TraceWriter } from "../recording/trace.ts";
import { ACCESS, type Variable } from "./jvm/class-files/class-file.ts";
import { programClasses } from "./jvm/linking/loader.ts";
import type { Observer } from "./jvm/runtime/call-stack.ts";
import type { Value } from "./jvm/values.ts";
import { addVariable, asCell } from "./variables.ts";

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

/** Its variables are as they were at its latest line. */
class MethodCall implements Call {
  variables: Variable[] = [];
  values: Value[] = [];
  site?: number;

  look(): Variables {
    const seen: Variables = new Map();
    for (const [index, { name, descriptor }] of this.variables.entries()) {
      const value = this.values[index] as Value;
      const isArguments = descriptor === "[Ljava/lang/String;" && name === "args";
      if (!isArguments) addVariable(seen, name, value, descriptor);
    }
    return seen;
  }
}

/** `sites` has the outline's number for each line. */
export function observerFor(trace: TraceWriter, sites: number[]): Observer & { noteCrash(): void } {
  const recorder = new Recorder(trace, staticVariables);
  const calls: MethodCall[] = [];
  return {
    enter(depth) {
      calls[depth] = new MethodCall();
    },
    line(depth, line, variables, ...values) {
      const [call, site] = [calls[depth], sites[line]];
      if (!call || !site) return;
      call.variables = variables;
      call.values = values;
      recorder.at(call, site);
    },
    leave(depth, type, value) {
      const call = calls[depth];
      if (call?.site) recorder.leave(call, value === undefined ? "" : asCell(value, type));
    },
    noteCrash: () => recorder.noteCrash(),
  };
}
