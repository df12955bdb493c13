// What `require` gives.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { assert, strict } from "./assert.ts";
import { fileSystem } from "./fs.ts";
import { absentModule, complete, type Host } from "./host.ts";
import { consoleFor, processFor } from "./process.ts";
import { createInterface, Lines } from "./readline.ts";
import { Stdin } from "./stdin.ts";
import { streams } from "./streams.ts";

/** The build writes in the names of all of Node's own modules. */
declare const NODE_MODULES: string[];

export function nodeModules(host: Host) {
  const stdin = complete(host, "process.stdin", new Stdin(host));
  const [process, console] = [processFor(host, stdin), consoleFor(host)];
  const fs = fileSystem(host, stdin);
  const promisedLines = complete(host, "readline/promises", { createInterface });
  complete(host, "fs/promises", fs.promises);
  complete(host, "assert/strict", strict);
  complete(host, "readline.Interface", Lines.prototype);
  complete(host, "Buffer", Buffer);
  complete(host, "Buffer.prototype", Buffer.prototype);
  complete(host, "performance", performance);

  const imitated: Record<string, object> = {
    ...{ assert, console, fs, path, process },
    "assert/strict": strict,
    buffer: { Buffer },
    events: EventEmitter,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => "linux" },
    perf_hooks: { performance },
    readline: { createInterface, promises: promisedLines },
    "readline/promises": promisedLines,
    stream: Object.assign(function Stream() {
      host.lacks("stream.Stream");
    }, streams(host)),
    timers: { ...host.loop.timers },
    util: { format, inspect },
  };

  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    const module = imitated[name];
    if (NODE_MODULES.includes(name))
      return module ? complete(host, name, module) : absentModule(host, name);
    throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
      code: "MODULE_NOT_FOUND",
    });
  }
  const module = complete(host, "module", { exports: {}, parent: null });
  complete(host, "require", Object.assign(require, { main: module }));
  return { process, console, require, module };
}
