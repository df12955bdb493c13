// The interpreter's files, which live outside its memory and so are reset apart from it.
import type { Supervisor } from "../../sandbox/supervise.ts";

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  streams: (object | null)[];
  open(path: string, flags: string): object;
  close(stream: object): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  rmdir(path: string): void;
  unlink(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, contents: Uint8Array | string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: object): void;
}

/** A number that Emscripten and Pyodide leave free. */
const DEVICE_MAJOR = 200;

/** Where harness.py looks for it. */
const SOURCE = "/main.py";

export class Disk {
  readonly #fs: FileSystem;
  readonly #original: Set<string>;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    this.#original = new Set(this.#paths(""));
  }

  /** Removes what the last run left, and opens the three standard streams anew. */
  reset(source: string, input: Uint8Array, { print, complain }: Supervisor): void {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/tmp");
    for (const path of this.#newPaths()) {
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }

    fs.writeFile(SOURCE, source);
    // A plain file, since fast readers ask for its size.
    fs.writeFile("/dev/stdin", input);
    fs.open("/dev/stdin", "r");
    this.#openOutput("/dev/stdout", 1, print);
    this.#openOutput("/dev/stderr", 2, complain);
  }

  /** After reset(), for harness.py to find as its fourth stream. */
  openRecords(sink: Supervisor["print"]): void {
    this.#openOutput("/dev/records", 3, sink);
  }

  /** The name of a file that the program has made in its folder, if it has. */
  fileLeft(): string | undefined {
    return this.#fs.readdir("/tmp").find((name) => name !== "." && name !== "..");
  }

  #newPaths(): string[] {
    return this.#paths("").filter((path) => !this.#original.has(path));
  }

  #openOutput(path: string, minor: number, sink: Supervisor["print"]): void {
    const device = this.#fs.makedev(DEVICE_MAJOR, minor);
    this.#fs.registerDevice(device, {
      write(_stream: object, heap: Int8Array, offset: number, length: number) {
        sink(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    this.#fs.mkdev(path, device);
    this.#fs.open(path, "w");
  }

  /** A folder comes after its contents. */
  #paths(folder: string): string[] {
    return this.#fs
      .readdir(`${folder}/`)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .filter((path) => path !== "/proc")
      .flatMap((path) => [
        ...(this.#fs.isDir(this.#fs.lstat(path).mode) ? this.#paths(path) : []),
        path,
      ]);
  }
}
