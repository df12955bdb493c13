// The JVM as a whole. It translates each method to JavaScript when that is first called, and runs
// OpenJDK's own class library on that.
import { dotted } from "./class-files/descriptors.ts";
import type { Method } from "./linking/java-class.ts";
import {
  type ClassFiles,
  classNamed,
  requireOwnNames,
  useLibrary,
  useProgram,
} from "./linking/loader.ts";
import { overrideOf } from "./overrides/list.ts";
import { newArray } from "./runtime/arrays.ts";
import { currentPlaces, dropHeldValues, forgetPlaces, unwindTo } from "./runtime/call-stack.ts";
import { MOST_PLAIN_CALLS, recursion } from "./runtime/deep-calls.ts";
import { limitHeap } from "./runtime/heap.ts";
import { callStatic, initialise, staticValues, uninitialiseAll } from "./runtime/initialisation.ts";
import { forgetMirrors } from "./runtime/mirrors.ts";
import { forgetHashes, setUpArrayPrototypes } from "./runtime/objects.ts";
import { connect, Exit, type Streams } from "./runtime/process.ts";
import { forgetInterned, javaString } from "./runtime/strings.ts";
import { runToEnd, startMainThread } from "./runtime/threads.ts";
import { translate } from "./translation/translate.ts";
import { type Code, Unsupported, type Value } from "./values.ts";

export const MAIN = "main([Ljava/lang/String;)V";

/** jdk.internal.misc.VM's level once a JVM has started. */
const BOOTED = 4;

function implement(method: Method): Code {
  const { readBody, name } = method.declaration;
  const code = overrideOf(method) ?? (readBody && translate(method, readBody()));
  if (!code) throw new Unsupported(`${dotted(method.owner.name)}.${name}`);
  return code;
}

export function installLibrary(files: ClassFiles): void {
  useLibrary(files, implement);
  setUpArrayPrototypes();
}

export function installProgram(files: ClassFiles): void {
  forgetPlaces();
  useProgram(files);
}

/** Lets go of all that a run has made, the library's state included. */
export function shutDown(): void {
  uninitialiseAll();
  unwindTo(0);
  dropHeldValues();
  forgetHashes();
  forgetInterned();
  forgetMirrors();
}

function roots(): Value[] {
  const held = new Set(currentPlaces(MOST_PLAIN_CALLS).map((place) => place.held));
  return [...staticValues(), ...[...held].flat()];
}

/** Starts the library as HotSpot does. */
export function boot(streams: Streams, heapBytes: number): void {
  connect(streams);
  limitHeap(heapBytes, roots);
  recursion.wentDeep = false;
  for (const name of ["String", "System", "Class"]) initialise(classNamed(`java/lang/${name}`));
  startMainThread();
  callStatic("java/lang/System", "initPhase1()V");
  callStatic("jdk/internal/misc/VM", "initLevel(I)V", BOOTED);
}

export function isBooted(): boolean {
  return classNamed("java/lang/System").ready;
}

/** Gives the exit status, and whether that is for an exception that has ended the main thread. */
export function runMain(
  className: string,
  words: string[] = [],
): { status: number; isUncaught: boolean } {
  requireOwnNames();
  try {
    const strings = newArray(classNamed("[Ljava/lang/String;"), words.length);
    Object.assign(
      strings,
      words.map((word) => javaString(word)),
    );
    const isUncaught = !runToEnd(() => callStatic(className, MAIN, strings));
    callStatic("java/lang/Shutdown", "shutdown()V");
    return { status: Number(isUncaught), isUncaught };
  } catch (cause) {
    if (cause instanceof Exit) return { status: cause.status, isUncaught: false };
    throw cause;
  }
}
