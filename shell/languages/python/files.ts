// The interpreter's files, which live outside its memory and so are reset apart from it.
import type { Invocation } from "../../sandbox/protocol.ts";
import type { Supervisor } from "../../sandbox/supervise.ts";

interface Stream {
  position: number;
  node: { usedBytes: number };
}

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  root: object | null;
  nameTable: object[];
  nextInode: number;
  filesystems: { MEMFS: object };
  streams: (Stream | null)[];
  mount(type: object, options: object, path: string): void;
  createSpecialDirectories(): void;
  open(path: string, flags: string): Stream;
  close(stream: object): void;
  readdir(path: string): string[];
  stat(path: string): { rdev: number };
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, contents: Uint8Array | string, options?: { canOwn: true }): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: object): void;
}

/** A number that Emscripten and Pyodide leave free. */
const DEVICE_MAJOR = 200;

/** Where harness.py looks for them. */
const [SOURCE, COMPILED, ARGUMENTS] = ["/main.py", "/main.pyc", "/main.argv"];

const FOLDER = "/tmp";
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];

function namesIn(fs: FileSystem, folder: string): string[] {
  return fs.readdir(folder).filter((name) => name !== "." && name !== "..");
}

export class Disk {
  readonly #fs: FileSystem;
  readonly #library: { path: string; contents: Uint8Array };
  /** One program's runs share it, so a program can spoil it only for itself. */
  #libraryCopy: Uint8Array = new Uint8Array();
  readonly #devices: [path: string, device: number][];

  constructor(fs: FileSystem) {
    this.#fs = fs;
    const path = `/lib/${namesIn(fs, "/lib").find((name) => name.endsWith(".zip"))}`;
    this.#library = { path, contents: fs.readFile(path) };
    this.#devices = DEVICES.map((device) => [device, fs.stat(device).rdev]);
  }

  /** Before a new program's first run. */
  renewLibrary(): void {
    this.#libraryCopy = this.#library.contents.slice();
  }

  /** Starts from an empty file system, since the last run could change any part of its own. */
  reset(
    source: string,
    input: Uint8Array,
    { print, printError }: Supervisor,
    invocation?: Invocation,
  ): void {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    Object.assign(fs, { root: null, nameTable: Array(fs.nameTable.length), nextInode: 1 });
    fs.mount(fs.filesystems.MEMFS, {}, "/");
    fs.createSpecialDirectories();
    for (const folder of ["/dev", "/lib", FOLDER]) fs.mkdirTree(folder);
    fs.chdir(FOLDER);
    for (const [path, device] of this.#devices) fs.mkdev(path, device);
    fs.writeFile(this.#library.path, this.#libraryCopy, { canOwn: true });

    fs.writeFile(SOURCE, source);
    fs.writeFile(ARGUMENTS, ["", ...(invocation?.arguments ?? [])].join("\0"));
    for (const { path, contents } of invocation?.files ?? []) fs.writeFile(path, contents);
    // A plain file, since fast readers ask for its size.
    fs.writeFile("/dev/stdin", input);
    fs.open("/dev/stdin", "r");
    this.#openOutput("/dev/stdout", 1, print);
    this.#openOutput("/dev/stderr", 2, printError);
  }

  /** After reset(), for harness.py to find as its next streams. */
  openReports(notes: Supervisor["print"], records?: Supervisor["print"]): void {
    this.#openOutput("/dev/notes", 3, notes);
    if (records) this.#openOutput("/dev/records", 4, records);
  }

  /**
   * `onRead` hears of any use of the input, be it only of its length. The function
   * that it gives tells whether the same files are open as now, with the input at its start.
   */
  watch(onRead: () => void): () => boolean {
    const { streams } = this.#fs;
    const opened = [...streams];
    const input = opened[0];
    let length = input?.node.usedBytes;
    Object.defineProperty(input?.node, "usedBytes", {
      get() {
        onRead();
        return length;
      },
      set(bytes) {
        length = bytes;
      },
    });
    return () =>
      input?.position === 0 &&
      streams.every((stream, descriptor) => stream === (opened[descriptor] ?? null));
  }

  get compiled(): Uint8Array {
    return this.#fs.readFile(COMPILED);
  }

  set compiled(code: Uint8Array) {
    this.#fs.writeFile(COMPILED, code);
  }

  /** The name of a file that the program has made in its folder, if it has. */
  fileLeft(): string | undefined {
    try {
      return namesIn(this.#fs, FOLDER)[0];
    } catch {
      return undefined; // It has removed the folder, or put a file in its place.
    }
  }

  /** What it has written to files beside those that it was given. */
  written({ files }: Invocation): string {
    try {
      return namesIn(this.#fs, FOLDER)
        .filter((name) => !files.some(({ path }) => path === name))
        .map((name) => new TextDecoder().decode(this.#fs.readFile(`${FOLDER}/${name}`)))
        .join("");
    } catch {
      return ""; // One of them is a folder.
    }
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
}
