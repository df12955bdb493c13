// What the standard input can be piped to. Nothing here is ever full, so nothing holds a source back.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { complete, type Host } from "./host.ts";

type Done = (error?: unknown, output?: unknown) => void;

export interface Destination {
  fd?: number;
  write(chunk: unknown): unknown;
  end(): unknown;
}

export function pipe<To extends Destination>(from: EventEmitter, to: To, { end = true } = {}): To {
  from.on("data", (chunk) => to.write(chunk));
  // The standard streams stay open.
  if (end && to.fd === undefined) from.on("end", () => to.end());
  return to;
}

const HANDLERS = ["write", "final", "transform", "flush"];

export function streams(host: Host) {
  class Writable extends EventEmitter {
    /** Each waits for the one before to be done. */
    readonly #steps: ((done: Done) => void)[] = [];
    protected readonly isOfObjects: boolean;

    constructor(options: Record<string, unknown> = {}) {
      super();
      this.isOfObjects = Boolean(options.objectMode);
      for (const [name, value] of Object.entries(options)) {
        if (HANDLERS.includes(name)) Reflect.set(this, `_${name}`, value);
        else if (name !== "objectMode" && name !== "highWaterMark")
          host.lacks(`a stream's ${name}`);
      }
    }

    _write(_chunk: unknown, _encoding: string, _done: Done): void {
      throw new Error("The _write() method is not implemented");
    }

    _final(done: Done): void {
      done();
    }

    write(chunk: unknown): boolean {
      this.#add((done) => this._write(this.asChunk(chunk), "buffer", done));
      return true;
    }

    end(chunk?: unknown): this {
      if (chunk !== undefined) this.write(chunk);
      this.#add((done) => this._final(done));
      this.#add(() => host.loop.defer(() => [this.emit("finish"), this.emit("close")]));
      return this;
    }

    protected asChunk(chunk: unknown): unknown {
      return typeof chunk === "string" && !this.isOfObjects ? Buffer.from(chunk) : chunk;
    }

    #add(step: (done: Done) => void): void {
      if (this.#steps.push(step) === 1) this.#next();
    }

    #next(): void {
      this.#steps[0]?.((error) => {
        if (error) this.emit("error", error);
        else
          host.loop.nextTick(() => {
            this.#steps.shift();
            this.#next();
          });
      });
    }
  }

  class Transform extends Writable {
    #encoding: string | undefined;

    constructor(options?: Record<string, unknown>) {
      super(options);
      this.on("newListener", (event) => event === "readable" && host.lacks("stream.read"));
    }

    _transform(chunk: unknown, _encoding: string, done: Done): void {
      done(null, chunk);
    }

    _flush(done: Done): void {
      done();
    }

    override _write(chunk: unknown, encoding: string, done: Done): void {
      this._transform(chunk, encoding, this.#pushing(done));
    }

    override _final(done: Done): void {
      this._flush(
        this.#pushing((error) => {
          if (!error) this.emit("end");
          done(error);
        }),
      );
    }

    push(output: unknown): boolean {
      if (output === null || output === undefined) return false;
      const chunk = this.asChunk(output) as Buffer;
      // Node would keep it for a reader to come.
      if (!this.emit("data", this.#encoding ? chunk.toString(this.#encoding) : chunk))
        host.lacks("a stream that is read later");
      return true;
    }

    pipe<To extends Destination>(to: To, options?: { end: boolean }): To {
      return pipe(this, to, options);
    }

    setEncoding(encoding: string): this {
      this.#encoding = encoding;
      return this;
    }

    resume(): this {
      return this.on("data", () => {});
    }

    pause(): this {
      return this;
    }

    #pushing(done: Done): Done {
      return (error, output) => {
        this.push(output);
        done(error);
      };
    }
  }

  complete(host, "stream.Writable", Writable.prototype);
  complete(host, "stream.Transform", Transform.prototype);
  return { Writable, Transform, PassThrough: Transform };
}
