// The bundler turns each of these imports into the file's text.
declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  import type { PyodideConfig } from "pyodide";

  type Create = NonNullable<PyodideConfig["createPyodideModule"]>;
  export default function create(settings: object): ReturnType<Create>;
}

// These packages are Node's own modules, made for browsers.
declare module "events/events.js" {
  export { EventEmitter } from "node:events";
}

declare module "path-browserify" {
  export { posix as default } from "node:path";
}

declare module "node-inspect-extracted" {
  export { format, inspect } from "node:util";
}
