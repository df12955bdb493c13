// Starts a language's tools while the student is still pasting. It downloads nothing, and runs none
// of their code.
import type { Code } from "../../languages/list.ts";
import type { Runtime } from "../../languages/toolchain.ts";
import type { CheckerWorker } from "../../sandbox/checker-worker.ts";
import { CHECKER_WORKER } from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { whenAborted } from "../../sandbox/signals.ts";
import { buildCacheOf, bytesToDownload, manifest, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";

let latest: { runtime: Runtime; life: AbortController; done: Promise<void> } | null = null;

async function start(
  runtime: Runtime,
  { language, source }: Code,
  signal: AbortSignal,
): Promise<void> {
  if (!manifest || (await bytesToDownload(toolsFor(runtime))) > 0) return;
  const checker = await Sandbox.open<CheckerWorker>(CHECKER_WORKER, signal, (service) =>
    service.start(),
  );
  const flags = await checker.call(async (service) => service.judgeFlags(language));
  checker.close();
  const runners = new Runners(runtime.runner, runnerCount(), signal);
  await Promise.all([
    runners.open(),
    runtime.warmUp?.(source, { borrow, buildCacheOf, flags, signal }),
  ]);
  await runners.giveBack();
}

export function startPreload(runtime: Runtime, code: Code): void {
  if (latest?.runtime === runtime) return;
  latest?.life.abort();
  const life = new AbortController();
  // Whatever goes wrong will do so again in the check, which then says it.
  const done = start(runtime, code, life.signal)
    .catch(() => life.abort())
    .finally(() => {
      if (latest?.life === life) latest = null;
    });
  latest = { runtime, life, done };
}

/** A job waits for its own tools, and stops any others, which would slow its runs down. */
export async function finishPreload(runtime: Runtime, signal: AbortSignal): Promise<void> {
  if (!latest) return;
  const { life, done } = latest;
  if (latest.runtime !== runtime) life.abort();
  whenAborted(signal, (reason) => life.abort(reason), life.signal);
  await done;
}
