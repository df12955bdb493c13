// What the imitation of Node is built on, for one run.
import type { Buffer } from "buffer/index.js";
import type { EventLoop } from "./event-loop.ts";

export interface Host {
  input: Buffer;
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  loop: EventLoop;
  exit(status: number): never;
  /** Ends the run with no verdict, for a part of Node that is missing. */
  lacks(name: string): never;
  noteFile(name: string): void;
}

/** Stands for a missing part of Node. Importing it is harmless, but any use of it ends the run. */
function absent(host: Host, name: string): unknown {
  const lacks = () => host.lacks(name);
  return new Proxy(function missing() {}, { apply: lacks, construct: lacks, get: lacks });
}

/** For an object that has only some of the members that Node's has. */
export function partOf<Members extends object>(
  host: Host,
  name: string,
  members: Members,
): Members {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key === "then" || key in target)
        return Reflect.get(target, key);
      return absent(host, `${name}.${key}`);
    },
  });
}
