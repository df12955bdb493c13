// The members of real Node's objects, by which the page's imitation knows what it lacks.
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough, Writable } from "node:stream";

/** The names of an object's members: those that hold a function or an object, and the others. */
export type Shape = [parts: string[], values: string[]];

const require = createRequire(import.meta.url);

const IMITATED =
  `assert assert/strict buffer console events fs fs/promises os path perf_hooks process
  readline readline/promises stream timers util`.split(/\s+/);

function shapeOf(object: object): Shape {
  const [parts, values] = [new Set<string>(), new Set<string>()];
  const isPlain = (owner: object) => [null, Object.prototype, Function.prototype].includes(owner);
  for (let owner = object; !isPlain(owner); owner = Object.getPrototypeOf(owner)) {
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (name.startsWith("_")) continue;
      if (Object(value) === value) parts.add(name);
      else if (get || value !== undefined) values.add(name);
    }
  }
  return [[...parts].sort(), [...values].sort()];
}

export function nodeShapes(): Record<string, Shape> {
  const objects: Record<string, object> = {
    ...Object.fromEntries(IMITATED.map((name) => [name, require(name)])),
    Buffer,
    "Buffer.prototype": Buffer.prototype,
    module: Object.assign(new (require("node:module"))(), { filename: "" }),
    performance,
    "process.stdin": Object.assign(new Socket(), { close() {} }),
    "process.stdout": new Socket(),
    "readline.Interface": createInterface(new PassThrough()),
    require,
    "stream.Transform": new PassThrough(),
    "stream.Writable": new Writable(),
  };
  return Object.fromEntries(Object.entries(objects).map(([name, each]) => [name, shapeOf(each)]));
}
