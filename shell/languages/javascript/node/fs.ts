// node:fs. The standard streams are a student's only files: opening any other to read fails, as on
// a judge, and what is written to one is lost.
import { Buffer } from "buffer/index.js";
import path from "path-browserify";
import type { Host } from "./host.ts";
import type { Stdin } from "./stdin.ts";

type File = string | number;
type Encoding = string | { encoding?: string } | null;

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const [INPUT, OUTPUT, ERRORS] = [0, 1, 2];

function numberOf(file: File): number {
  if (typeof file === "number") return file;
  // The judge runs a program at the root.
  const name = path.resolve("/", String(file));
  return name === "/proc/self/fd/0" ? INPUT : STANDARD.indexOf(name);
}

export function fileSystem(host: Host, stdin: Stdin) {
  const written = new Set<File>();
  const given = (file: File) => host.invocation?.files.find((each) => each.path === file);

  function openSync(file: File, flags = "r"): number {
    if (numberOf(file) >= 0) return numberOf(file);
    if (flags !== "r") host.lacks("opening a file to write");
    if (given(file)) host.lacks("reading a file in parts");
    if (written.has(file)) host.lacks("files that the program has written");
    host.noteFile(String(file));
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT", path: file });
  }

  function openInput(file: File): Stdin {
    return openSync(file) === INPUT ? stdin : host.lacks("reading from an output");
  }

  function readFileSync(file: File, options?: Encoding): Buffer | string {
    const encoding = typeof options === "string" ? options : options?.encoding;
    const text = given(file)?.contents;
    const contents = text === undefined ? openInput(file).take() : Buffer.from(text);
    return encoding ? contents.toString(encoding) : contents;
  }

  function createReadStream(file: File, options?: string | { fd?: number; encoding?: string }) {
    const { fd = file, encoding } =
      typeof options === "string" ? { encoding: options } : { ...options };
    return encoding ? openInput(fd).setEncoding(encoding) : openInput(fd);
  }

  function readSync(file: File, into: Uint8Array, start = 0, most = into.length - start): number {
    if (typeof start !== "number") host.lacks("fs.readSync with options");
    const taken = openInput(file).take(most);
    into.set(taken, start);
    return taken.length;
  }

  function writeSync(
    file: File,
    contents: string | Uint8Array,
    start = 0,
    count = Infinity,
  ): number {
    const bytes =
      typeof contents === "string"
        ? Buffer.from(contents)
        : contents.subarray(start, start + count);
    if (numberOf(file) === OUTPUT) host.print(bytes);
    else if (numberOf(file) === ERRORS || host.invocation) host.printError(bytes);
    else host.noteFile(String(file));
    written.add(file);
    return bytes.length;
  }

  function readFile(file: File, ...rest: unknown[]): void {
    const callback = rest.pop() as (error: unknown, contents?: unknown) => void;
    const reading = promises.readFile(file, rest[0] as Encoding);
    reading.then((contents) => callback(null, contents), callback);
  }

  const promises = {
    readFile: (file: File, options?: Encoding) =>
      new Promise((resolve) => host.loop.defer(() => resolve(null))).then(() =>
        readFileSync(file, options),
      ),
  };
  const writeFileSync = (file: File, contents: string | Uint8Array) =>
    void writeSync(file, contents);

  return {
    ...{ openSync, readFileSync, readSync, readFile, writeSync, writeFileSync, promises },
    appendFileSync: writeFileSync,
    closeSync() {},
    existsSync: (file: File) => numberOf(file) >= 0 || given(file) !== undefined,
    createReadStream,
  };
}
