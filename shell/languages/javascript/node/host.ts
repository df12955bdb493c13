// What the imitation of Node is built on, for one run.
import type { Buffer } from "buffer/index.js";
import type { Invocation } from "../../../sandbox/protocol.ts";
import type { EventLoop } from "./event-loop.ts";

export interface Host {
  input: Buffer;
  invocation: Invocation | undefined;
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  loop: EventLoop;
  exit(status: number): never;
  /** Ends the run with no verdict, for a part of Node that is missing. */
  lacks(name: string): never;
  noteFile(name: string): void;
}

/** The build writes in the members of real Node's objects, as JSON; see tools/site/node-shapes.ts. */
declare const NODE_SHAPES: string;

const SHAPES: Record<string, [parts: string[], values: string[]]> = JSON.parse(NODE_SHAPES);

/** Stands for a missing part of Node. Importing it is harmless, but any use of it ends the run. */
export function absent(host: Host, name: string): object {
  const lacks = () => host.lacks(name);
  return new Proxy(function missing() {}, { apply: lacks, construct: lacks, get: lacks });
}

/** Its members can be imported too. */
export function absentModule(host: Host, name: string): object {
  return new Proxy(absent(host, name), {
    get: (_module, key) => (key === "then" ? undefined : absent(host, `${name}.${String(key)}`)),
  });
}

/** A member that the program may also set, as its own. */
export function supply(object: object, key: string, get: () => unknown): void {
  Object.defineProperty(object, key, {
    configurable: true,
    get,
    set(value) {
      const own = { value, configurable: true, enumerable: true, writable: true };
      Object.defineProperty(this, key, own);
    },
  });
}

/**
 * Adds the members that Node's object of this name has besides, each as missing. Any other member
 * stays undefined, so a misspelt one is the crash that it would be in Node.
 */
export function complete<Members extends object>(host: Host, name: string, members: Members) {
  const [parts = [], values = []] = SHAPES[name] ?? [];
  for (const key of parts.filter((each) => !(each in members)))
    supply(members, key, () => absent(host, `${name}.${key}`));
  for (const key of values.filter((each) => !(each in members)))
    supply(members, key, () => host.lacks(`${name}.${key}`));
  return members;
}
