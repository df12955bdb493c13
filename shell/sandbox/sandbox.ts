// A tool at work where it can do no harm.
//
// A worker of the page's own would share its storage and could use the network. So each is
// started by a sandboxed frame, whose origin is opaque and whose policy allows no connection.
import { type Remote, wrap } from "comlink";
import { type Files, type Tool, ToolError } from "./protocol.ts";
import { whenAborted } from "./signals.ts";
import { failureToFetch, filesOf, forget, manifest } from "./tools.ts";

/** A browser ends a worker that is short of memory without a word, so no wait is endless. */
const LONGEST_WAIT_SECONDS = 180;

const GREETING_MS = 10_000;

export class Sandbox<Service> {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #service = wrap<Service>(this.#calls.port1);
  readonly #closed = new AbortController();

  /** It is closed when the signal aborts, if not before. `start` is its first call. */
  static async open<Service>(
    tool: Tool,
    signal: AbortSignal,
    start: (service: Remote<Service>) => Promise<unknown>,
  ): Promise<Sandbox<Service>> {
    const files = await filesOf(tool);
    signal.throwIfAborted();
    const sandbox = new Sandbox<Service>();
    whenAborted(signal, (reason) => sandbox.close(reason), sandbox.#closed.signal);

    sandbox.#start(tool, files);
    try {
      await sandbox.call(start);
      return sandbox;
    } catch (cause) {
      sandbox.close(cause);
      if (!signal.aborted && Object(cause).code === "tools_failed") await forget(tool);
      throw cause;
    }
  }

  /** A frame with no address of its own is under the page's policy, and so cannot evaluate code. */
  #start({ evaluates }: Tool, files: Files): void {
    const frame = this.#frame;
    const failures = new MessageChannel();
    let silence = 0;
    failures.port1.onmessage = ({ data }) => {
      clearTimeout(silence);
      if (data !== null) this.close(new ToolError("tools_failed", data));
    };
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    if (evaluates) frame.src = manifest?.evaluatingFrame ?? "";
    else frame.srcdoc = manifest?.frame ?? "";
    frame.onload = () => {
      frame.contentWindow?.postMessage(files, "*", [this.#calls.port2, failures.port2]);
      // A browser's page of error loads too, and only its silence tells.
      const giveUp = async () => this.close(await failureToFetch(frame.src));
      if (evaluates) silence = window.setTimeout(giveUp, GREETING_MS);
    };
    document.body.append(frame);
  }

  /** Gives nothing if the time runs out, and the sandbox is then closed. */
  callWithin<Result>(seconds: number, work: (service: Remote<Service>) => Promise<Result>) {
    const { signal } = this.#closed;
    const answered = new AbortController();
    let timer = 0;
    return new Promise<{ result: Result } | null>((resolve, reject) => {
      whenAborted(signal, reject, answered.signal);
      timer = window.setTimeout(() => {
        resolve(null);
        this.close();
      }, seconds * 1000);
      work(this.#service).then(
        (result) => resolve({ result }),
        (cause) => reject(new ToolError("tools_failed", cause)),
      );
    }).finally(() => {
      clearTimeout(timer);
      answered.abort();
    });
  }

  readonly call = async <Result>(work: (service: Remote<Service>) => Promise<Result>) => {
    const reply = await this.callWithin(LONGEST_WAIT_SECONDS, work);
    if (!reply) throw new ToolError("tools_failed", "The worker does not answer");
    return reply.result;
  };

  /** Removing the frame ends its worker, whatever that is doing. */
  close(reason?: unknown): void {
    this.#closed.abort(reason);
    this.#calls.port1.close();
    this.#frame.remove();
  }
}
