// What goes into the compiler's worker, and what comes out of it for the runner's.

export type Dialect = "c" | "cpp";

export interface Binary {
  wasm: Uint8Array<ArrayBuffer>;
  warnings: string;
  /** The source has a catch, so an exception is not known to be a crash. */
  catches: boolean;
}
