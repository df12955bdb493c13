/** JavaScript that is made at run time, and the values that it refers to. */
export class Script {
  readonly #names = new Map<unknown, string>();

  /** The name by which the code knows a value. */
  refer(value: unknown): string {
    if (!this.#names.has(value)) this.#names.set(value, `k${this.#names.size}`);
    return this.#names.get(value) as string;
  }

  /** An expression that calls one of our own functions. */
  call(helper: (...values: never[]) => unknown, ...values: (string | number)[]): string {
    return `${this.refer(helper)}(${values})`;
  }

  // Engines treat constants as known values, and can then inline what the code calls.
  evaluate<Made>(expression: string): Made {
    const source = `"use strict";const [${[...this.#names.values()]}]=values;return (${expression})`;
    return new Function("values", source)([...this.#names.keys()]);
  }
}
