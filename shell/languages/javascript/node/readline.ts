// node:readline, on a stream that is no terminal.
import { EventEmitter } from "events/events.js";
import type { Stdin } from "./stdin.ts";

interface Output {
  write(text: string): unknown;
}

export class Lines extends EventEmitter {
  readonly #input: Stdin;
  readonly #output: Output | undefined;
  #prompt = "> ";
  #unfinished = "";
  #answer: ((line: string) => void) | undefined;
  #isClosed = false;

  constructor(input: Stdin, output?: Output) {
    super();
    this.#input = input;
    this.#output = output;
    input.on("data", (chunk) => this.#split(String(chunk)));
    input.on("end", () => {
      if (this.#unfinished && !this.#isClosed) this.emit("line", this.#unfinished);
      this.close();
    });
    input.resume();
  }

  /** Without a callback it is that of readline/promises. */
  question(query: string, answer?: (line: string) => void): Promise<string> | undefined {
    if (!answer) return new Promise((resolve) => this.question(query, resolve));
    this.#output?.write(query);
    this.#answer ??= answer;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  pause(): this {
    this.#input.pause();
    return this;
  }

  resume(): this {
    this.#input.resume();
    return this;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pause();
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    let wake = () => {};
    this.on("line", (line) => {
      lines.push(line);
      wake();
    });
    this.on("close", () => wake());
    const isOpen = () => !this.#isClosed;
    return (async function* () {
      while (isOpen() || lines.length > 0) {
        if (lines.length > 0) yield* lines.splice(0);
        else
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
      }
    })();
  }

  /** As in Node, the rest of a chunk's lines still come after close(). */
  #split(chunk: string): void {
    if (this.#isClosed) return;
    const lines = (this.#unfinished + chunk).split(/\r?\n/);
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }
}

export function createInterface(
  given: Stdin | { input: Stdin; output?: Output },
  output?: Output,
): Lines {
  return "input" in given ? new Lines(given.input, given.output) : new Lines(given, output);
}
