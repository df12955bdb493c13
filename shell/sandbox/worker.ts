// What every sandboxed worker does first.
import { expose } from "comlink";
import { type Files, type Runner, type RunnerService, unpacked } from "./protocol.ts";

let files: Files = {};

// Libraries fetch their own parts, which the page has sent along instead.
globalThis.fetch = async (address) => unpacked(files, String(address).split("/").at(-1) ?? "");

/** Offers an object's methods to the page. */
export function serve(service: object): void {
  const open = ({ data, ports: [port] }: MessageEvent<Files>) => {
    files = data;
    expose(service, port);
  };
  addEventListener("message", open, { once: true });
}

/** It begins no further run after this long, so that the page's wait for one run also covers several. */
const BATCH_MS = 50;

export function serveRunner<Program>(runner: Runner<Program>): void {
  const runSome: RunnerService["runSome"] = async (orders, limits) => {
    const runs = [];
    const end = performance.now() + BATCH_MS;
    for (const { input, invocation } of orders) {
      const run = await runner.run(input, limits, invocation);
      runs.push(run);
      if (run.end !== "finished" || performance.now() > end) break;
    }
    return runs;
  };
  serve(Object.assign(runner, { runSome }));
}
