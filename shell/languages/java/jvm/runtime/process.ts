// The world outside one run: its standard streams, and how it ends.

export interface Streams {
  input: Uint8Array;
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  /** Those of a problem's own program, whose writes to any other go to its errors. */
  files?: Map<string, Uint8Array> | undefined;
  /** An attempt to open a file that is not there explains many failures. */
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

export interface Reading {
  bytes: Uint8Array;
  position: number;
}

export const process = {
  streams: {} as Streams,
  /** By descriptor. */
  readings: new Map<number, Reading>(),
  written: new Set<string>(),
};

export function connect(streams: Streams): void {
  Object.assign(process, {
    streams,
    readings: new Map([[0, { bytes: streams.input, position: 0 }]]),
    written: new Set(),
  });
}
