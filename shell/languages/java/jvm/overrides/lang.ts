// java.lang: objects, strings, exceptions, threads and the system.
import { dotted, STRING } from "../class-files/descriptors.ts";
import { classNamed } from "../linking/loader.ts";
import { cloneArray, copyArray } from "../runtime/arrays.ts";
import { currentPlaces, depth, type Place } from "../runtime/call-stack.ts";
import { callVirtual, construct, exception } from "../runtime/initialisation.ts";
import { poll } from "../runtime/meter.ts";
import { mirrorOf } from "../runtime/mirrors.ts";
import { asArray, identityHash, makerOf } from "../runtime/objects.ts";
import { Exit } from "../runtime/process.ts";
import { intern, javaString } from "../runtime/strings.ts";
import { current, isMainThread, runThread } from "../runtime/threads.ts";
import {
  type Instance,
  isArray,
  type JavaArray,
  type JavaObject,
  Unsupported,
  type Value,
} from "../values.ts";
import { absent, glue, missing, no, nothing, type Overrides, yes } from "./overrides.ts";

export const SOURCE_NAME = "Main.java";

/** As in HotSpot. */
const LONGEST_TRACE = 1024;

const TRACE = "[Ljava/lang/StackTraceElement;";

const HEAP_BYTES = 2 ** 30;

export const WAITING = "threads that wait for one another";

function clone(object: JavaObject): JavaObject {
  if (isArray(object)) return cloneArray(object);
  const type = object.$class;
  if (!type.isSubtypeOf(classNamed("java/lang/Cloneable")))
    throw exception("CloneNotSupportedException", dotted(type.name));
  return Object.assign(new (makerOf(type))(), object);
}

function callsOfThread(): Place[] {
  return currentPlaces(Math.min(depth() - current().base, LONGEST_TRACE));
}

/** A trace begins where the exception is made, and not in its own constructors. */
function fillInStackTrace(thrown: Instance): Instance {
  const places = callsOfThread();
  const isMaking = ({ method }: Place) =>
    thrown.$class.ancestors.has(method.owner) && /^(<init>|fillInStackTrace)\(/.test(method.key);
  while (places[0] && isMaking(places[0])) places.shift();
  return Object.assign(thrown, { $places: places });
}

function traceElement({ method, line }: Place): Instance {
  const names = [dotted(method.owner.name), method.declaration.name, SOURCE_NAME].map(javaString);
  return construct("java/lang/StackTraceElement", `${STRING.repeat(3)}I`, ...names, line);
}

/** Programs expect getStackTrace() itself to come first in what it returns. */
function ownStackTrace(): JavaArray {
  const names = ["java.lang.Thread", "getStackTrace", "Thread.java"].map(javaString);
  const own = construct("java/lang/StackTraceElement", `${STRING.repeat(3)}I`, ...names, -1);
  return asArray(classNamed(TRACE), [own, ...callsOfThread().map(traceElement)]);
}

function sleep(milliseconds: number): void {
  // It may be waiting for the thread that started it, which cannot go on until it ends.
  if (!isMainThread()) throw new Unsupported(WAITING);
  for (const end = performance.now() + Number(milliseconds); performance.now() < end; ) poll();
}

const setStream = (name: string) => (stream: Value) => {
  classNamed("java/lang/System").statics[name] = stream;
};

export const LANG: Overrides = {
  "java/lang/Object": {
    getClass: (object: JavaObject) => mirrorOf(object.$class),
    hashCode: identityHash,
    clone,
    "notify notifyAll": nothing,
    "wait(J)V": missing(WAITING),
  },
  "java/lang/String": { intern },
  "java/lang/StringUTF16": { isBigEndian: no },

  "java/lang/Throwable": { "fillInStackTrace(I)Ljava/lang/Throwable;": fillInStackTrace },
  "java/lang/NullPointerException": { getExtendedNPEMessage: absent },
  "java/lang/StackTraceElement": {
    "of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;": ({ $places }: Instance) =>
      asArray(classNamed(TRACE), ($places as Place[]).map(traceElement)),
  },

  "java/lang/Thread": {
    currentThread: () => current().thread,
    start0: runThread,
    getStackTrace: ownStackTrace,
    "sleep(J)V": sleep,
    "yield onSpinWait": () => sleep(0),
    holdsLock: yes,
    "setPriority0 interrupt0 clearInterruptEvent setNativeName": nothing,
  },
  "java/lang/ref/Reference": {
    // It starts the thread that serves the collector. Here no reference is ever cleared.
    "<clinit>": nothing,
    refersTo0: ({ referent }: Instance, object: Value) => Number(referent === object),
    clear0(reference: Instance) {
      reference.referent = null;
    },
  },

  "java/lang/System": {
    arraycopy: copyArray,
    identityHashCode: (object: JavaObject | null) => (object ? identityHash(object) : 0),
    currentTimeMillis: () => Date.now(),
    nanoTime: () => Math.round(performance.now() * 1e6),
    setIn0: setStream("in"),
    setOut0: setStream("out"),
    setErr0: setStream("err"),
    console: absent,
  },
  "java/lang/ProcessEnvironment": { environ: glue("Platform", "environment") },
  "java/lang/Runtime": {
    availableProcessors: () => 1,
    "maxMemory totalMemory freeMemory": () => HEAP_BYTES,
    gc: nothing,
  },
  "java/lang/Terminator": { setup: nothing },
  "java/lang/Shutdown": {
    beforeHalt: nothing,
    halt0(status: number) {
      throw new Exit(status & 0xff);
    },
  },
  "java/security/AccessController": {
    doPrivileged: (action: Instance) => callVirtual(action, "run()Ljava/lang/Object;"),
    getContext: absent,
  },
};
