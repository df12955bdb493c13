// The system that a program finds: its three streams, a clock, and a folder with no more in it
// than its invocation has.
// These are the calls of WASI and of Emscripten's C library, with pointers of 64 bits.
import { crashOf, ended, type Invocation } from "../../sandbox/protocol.ts";
import { Stop, type Supervisor } from "../../sandbox/supervise.ts";
import { utf8 } from "../../utf8.ts";
import type { Heap } from "./heap.ts";

const ERRNO = { none: 0, badFile: 8, noEntry: 44, notATerminal: 59 };
const CREATE = 0o100;
const REAL_TIME = 0;

interface File {
  contents: Uint8Array;
  at: number;
  write?(bytes: Uint8Array): void;
}

const sink = (write: File["write"]): File => ({ contents: new Uint8Array(), at: 0, write });

export function systemFor(
  input: string,
  invocation: Invocation | undefined,
  heap: Heap,
  { print, printError }: Supervisor,
  onOpen: (path: string) => void,
) {
  const stdin = utf8(input);
  const devices: Record<string, () => File> = {
    "/dev/stdin": () => ({ contents: stdin, at: 0 }),
    "/dev/stdout": () => sink(print),
    "/dev/stderr": () => sink(printError),
  };
  const files: (File | undefined)[] = Object.values(devices).map((open) => open());
  for (const { path, contents } of invocation?.files ?? [])
    devices[path] = () => ({ contents: utf8(contents), at: 0 });
  /** The first is the program's name, which is empty. */
  const words = ["", ...(invocation?.arguments ?? [])].map((word) => utf8(`${word}\0`));
  const start = performance.now();

  /** Each buffer is a pointer and a length. */
  const buffersAt = (address: number, count: number) =>
    Array.from({ length: count }, (_, index) =>
      heap.bytes(heap.word(address + 16 * index), heap.word(address + 16 * index + 8)),
    );

  /** `act` gives the number that the call reports at `result`. */
  function withFile(descriptor: number, result: number, act: (file: File) => number): number {
    const file = files[descriptor];
    if (file) heap.setWord(result, act(file));
    return file ? ERRNO.none : ERRNO.badFile;
  }

  function read(file: File, buffers: Uint8Array[]): number {
    const from = file.at;
    for (const buffer of buffers) {
      const part = file.contents.subarray(file.at, file.at + buffer.length);
      buffer.set(part);
      file.at += part.length;
    }
    return file.at - from;
  }

  const noStrings = (count: number, bytes: number) => {
    for (const address of [count, bytes]) heap.setWord(address, 0);
  };

  return {
    fd_read: (descriptor: number, buffers: number, count: number, result: number) =>
      withFile(descriptor, result, (file) => read(file, buffersAt(buffers, count))),
    fd_pread: (descriptor: number, buffers: number, count: number, at: number, result: number) =>
      withFile(descriptor, result, (file) => read({ ...file, at }, buffersAt(buffers, count))),
    fd_write: (descriptor: number, buffers: number, count: number, result: number) =>
      withFile(descriptor, result, ({ write }) => {
        const parts = buffersAt(buffers, count);
        for (const part of parts) write?.(part);
        return parts.reduce((sum, { length }) => sum + length, 0);
      }),
    fd_seek: (descriptor: number, offset: number, whence: number, result: number) =>
      withFile(descriptor, result, (file) => {
        file.at = Math.max(0, ([0, file.at, file.contents.length][whence] ?? 0) + offset);
        return file.at;
      }),
    fd_close(descriptor: number) {
      files[descriptor] = undefined;
    },
    fd_fdstat_get: () => ERRNO.notATerminal,

    /** What a student's program writes to a new file is lost. */
    __wrap___syscall_openat(_folder: number, name: number, flags: number) {
      const path = heap.text(name);
      const device = Object.hasOwn(devices, path) ? devices[path] : undefined;
      if (!device) onOpen(path);
      const file = device?.() ?? (flags & CREATE ? sink(invocation && printError) : undefined);
      return file ? files.push(file) - 1 : -ERRNO.noEntry;
    },
    __syscall_dup3(from: number, to: number) {
      files[to] = files[from];
      return to;
    },

    clock_time_get(clock: number, _precision: number, result: number) {
      const milliseconds = clock === REAL_TIME ? Date.now() : performance.now() - start;
      heap.setWord(result, Math.round(milliseconds * 1e6));
    },
    random_get: (address: number, length: number) =>
      void crypto.getRandomValues(heap.bytes(address, length)),
    environ_sizes_get: noStrings,
    environ_get() {},
    args_sizes_get(count: number, bytes: number) {
      heap.setWord(count, words.length);
      heap.setWord(
        bytes,
        words.reduce((sum, { length }) => sum + length, 0),
      );
    },
    args_get(pointers: number, strings: number) {
      let address = strings;
      for (const [index, word] of words.entries()) {
        heap.setWord(pointers + 8 * index, address);
        heap.bytes(address, word.length).set(word);
        address += word.length;
      }
    },

    /** Programs call setrlimit() for a larger stack, which they have already. */
    __syscall_prlimit64() {},
    /** For the system("pause") of Windows habits: a shell's "not found". */
    _emscripten_system: () => 127 << 8,
    proc_exit(status: number) {
      const seen = status & 255;
      throw new Stop(seen === 0 ? ended("finished") : crashOf("exitStatus", `${seen}`));
    },
  };
}
