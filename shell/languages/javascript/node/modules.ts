// What `require` gives.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { fileSystem } from "./fs.ts";
import { type Host, partOf } from "./host.ts";
import { consoleFor, processFor } from "./process.ts";
import { createInterface } from "./readline.ts";
import { Stdin } from "./stdin.ts";

/** The build writes in the names of all of Node's own modules. */
declare const NODE_MODULES: string[];

export function nodeModules(host: Host) {
  const stdin = new Stdin(host);
  const [process, console, fs] = [
    processFor(host, stdin),
    consoleFor(host),
    fileSystem(host, stdin),
  ];
  const whole: Record<string, object> = { process, console, path, events: EventEmitter };
  const partial: Record<string, object> = {
    fs,
    "fs/promises": fs.promises,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    buffer: { Buffer },
    os: { EOL: "\n", platform: () => "linux" },
    perf_hooks: { performance },
    util: { format, inspect },
  };

  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    if (NODE_MODULES.includes(name)) return whole[name] ?? partOf(host, name, partial[name] ?? {});
    throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
      code: "MODULE_NOT_FOUND",
    });
  }
  return { process, console, require };
}
