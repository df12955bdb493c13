// The standard input: one place in it, which fs and the stream both read from.
import type { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import type { Host } from "./host.ts";
import { type Destination, pipe } from "./streams.ts";

/** As Node reads a file or a pipe. A program that takes its first chunk for all of it fails there too. */
const CHUNK_BYTES = 2 ** 16;

export class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;

  readonly #host: Host;
  #position = 0;
  #encoding: string | undefined;
  #state: "untouched" | "flowing" | "paused" | "ended" = "untouched";

  constructor(host: Host) {
    super();
    this.#host = host;
    this.on("newListener", (event) => {
      if (event === "data" && this.#state === "untouched") this.resume();
      if (event === "readable") host.loop.defer(() => this.#offer());
    });
  }

  take(most = Infinity): Buffer {
    const start = this.#position;
    this.#position = Math.min(start + most, this.#host.input.length);
    return this.#host.input.slice(start, this.#position);
  }

  read(most?: number): Buffer | string | null {
    const chunk = this.take(most);
    if (chunk.length === 0) return null;
    return this.#encoding ? chunk.toString(this.#encoding) : chunk;
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    if (this.#state === "ended" || this.#state === "flowing") return this;
    this.#state = "flowing";
    this.#host.loop.defer(() => this.#flow());
    return this;
  }

  pause(): this {
    if (this.#state !== "ended") this.#state = "paused";
    return this;
  }

  pipe<To extends Destination>(to: To, options?: { end: boolean }): To {
    return pipe(this.resume(), to, options);
  }

  destroy(): this {
    this.#state = "ended";
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    for (let chunk = this.read(CHUNK_BYTES); chunk; chunk = this.read(CHUNK_BYTES)) yield chunk;
  }

  #flow(): void {
    if (this.#state !== "flowing") return;
    const chunk = this.read(CHUNK_BYTES);
    if (chunk === null) {
      this.#end();
      return;
    }
    this.#host.loop.defer(() => this.#flow());
    this.emit("data", chunk);
  }

  #offer(): void {
    this.emit("readable");
    if (this.#position === this.#host.input.length) this.#host.loop.defer(() => this.#end());
  }

  #end(): void {
    if (this.#state === "ended") return;
    this.#state = "ended";
    this.emit("end");
    this.emit("close");
  }
}
