// Node's `process` and `console`.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { format } from "node-inspect-extracted";
import { SOURCE_NAME } from "../report.ts";
import { complete, type Host } from "./host.ts";
import type { Stdin } from "./stdin.ts";

function outputStream(host: Host, fd: number, sink: (bytes: Uint8Array) => void) {
  function write(chunk: unknown, ...rest: unknown[]): boolean {
    if (typeof chunk !== "string" && !(chunk instanceof Uint8Array)) {
      const received = `Received type ${typeof chunk} (${format(chunk)})`;
      throw new TypeError(`The "chunk" argument must be a string or a Buffer. ${received}`);
    }
    sink(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    const callback = rest.at(-1);
    if (typeof callback === "function") host.loop.defer(() => callback());
    return true;
  }
  const stream = Object.assign(new EventEmitter(), {
    ...{ fd, write, writable: true, cork() {}, uncork() {} },
    end: (...values: unknown[]) =>
      typeof values[0] === "function"
        ? write("", values[0])
        : write(values[0] ?? "", values.at(-1)),
  });
  return complete(host, "process.stdout", stream);
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

export function processFor(host: Host, stdin: Stdin) {
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const events = new EventEmitter();
  let isExiting = false;
  const members = Object.assign(events, {
    stdin,
    stdout: outputStream(host, 1, host.print),
    stderr: outputStream(host, 2, host.printError),
    platform: "linux",
    argv: ["node", `/${SOURCE_NAME}`, ...(host.invocation?.arguments ?? [])],
    env: {},
    exitCode: undefined as number | undefined,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    cwd: () => "/",
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: (callback: (...values: unknown[]) => unknown, ...values: unknown[]) =>
      host.loop.nextTick(() => callback(...values)),
    exit(status?: number): never {
      members.exitCode = status ?? members.exitCode;
      if (!isExiting) {
        isExiting = true;
        events.emit("exit", members.exitCode ?? 0);
      }
      return host.exit((members.exitCode ?? 0) & 0xff);
    },
  });
  events.on("newListener", (event) => {
    if (event !== "exit" && !String(event).startsWith("SIG")) host.lacks(`process.on("${event}")`);
  });
  return complete(host, "process", members);
}

export function consoleFor(host: Host) {
  const line =
    (sink: Host["print"]) =>
    (...values: unknown[]) =>
      sink(Buffer.from(`${format(...values)}\n`));
  const [log, error] = [line(host.print), line(host.printError)];
  const assert = (holds: unknown) => holds || error("Assertion failed");
  const starts = new Map<string, number>();
  const time = (label = "default") => void starts.set(label, performance.now());
  const timeEnd = (label = "default") =>
    starts.has(label) &&
    log(`${label}: ${(performance.now() - Number(starts.get(label))).toFixed(3)}ms`);
  return complete(host, "console", {
    time,
    timeEnd,
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    assert,
  });
}
