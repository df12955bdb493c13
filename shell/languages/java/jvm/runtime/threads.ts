// A thread runs when it is started, to its end. That is one order in which a JVM could run them, as
// long as none waits for another.
import { STRING } from "../class-files/descriptors.ts";
import { methodNamed } from "../linking/loader.ts";
import { type Instance, isJavaObject, type JavaObject } from "../values.ts";
import { depth, unwindTo } from "./call-stack.ts";
import { allocate, callVirtual, construct } from "./initialisation.ts";
import { literal } from "./strings.ts";

const THREAD = "java/lang/Thread";
const GROUP = "java/lang/ThreadGroup";
const NORMAL_PRIORITY = 5;
const STATUS = { runnable: 5, terminated: 2 };

interface Running {
  thread: Instance;
  /** The calls on the stack that are those of the threads before it. */
  base: number;
}

let running: Running[] = [];

export function current(): Running {
  return running.at(-1) as Running;
}

export function isMainThread(): boolean {
  return running.length === 1;
}

function markAlive(thread: Instance, isAlive: boolean): void {
  thread.eetop = Number(isAlive);
  thread.threadStatus = isAlive ? STATUS.runnable : STATUS.terminated;
}

/**
 * Thread's constructor asks for the current thread, so the main thread is current before its
 * constructor runs.
 */
export function startMainThread(): void {
  const thread = Object.assign(allocate(THREAD), { priority: NORMAL_PRIORITY });
  running = [{ thread, base: 0 }];
  const name = literal("main");
  const parameters = `L${GROUP};${STRING}`;
  const group = construct(GROUP, parameters, construct(GROUP, ""), name);
  methodNamed(THREAD, `<init>(${parameters})V`).run(thread, group, name);
  markAlive(thread, true);
}

/** A JVM ignores an exception that the handler throws in its turn. */
function report(thread: Instance, uncaught: JavaObject): void {
  try {
    methodNamed(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V").run(thread, uncaught);
  } catch (cause) {
    if (!isJavaObject(cause)) throw cause;
  }
}

/** Runs the current thread's work. Says whether it ended well, and reports an exception if not. */
export function runToEnd(work: () => void): boolean {
  const { thread, base } = current();
  try {
    work();
    return true;
  } catch (cause) {
    if (!isJavaObject(cause)) throw cause;
    unwindTo(base);
    report(thread, cause);
    unwindTo(base);
    return false;
  }
}

export function runThread(thread: Instance): void {
  running.push({ thread, base: depth() });
  markAlive(thread, true);
  runToEnd(() => callVirtual(thread, "run()V"));
  methodNamed(THREAD, "exit()V").run(thread);
  markAlive(thread, false);
  running.pop();
}
