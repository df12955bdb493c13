// The world outside one run: its standard streams, and how it ends.

export interface Streams {
  input: Uint8Array;
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  /** There are no files, but an attempt to open one explains many failures. */
  noteFile(name: string): void;
  /** As on the command line of a JVM. */
  flags: string[];
}

/** Thrown past every handler. */
export class Exit {
  readonly status: number;

  constructor(status: number) {
    this.status = status;
  }
}

export const process = {
  streams: {} as Streams,
  /** How much of the input has been read. */
  position: 0,
  written: new Set<string>(),
};

export function connect(streams: Streams): void {
  Object.assign(process, { streams, position: 0, written: new Set() });
}
