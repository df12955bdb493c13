// The pool of workers that wait for the next job. A student checks, fixes and checks again, and
// the compiler and Python each take seconds to start.
import type { Remote } from "comlink";
import type { Tool } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { whenAborted } from "./signals.ts";

const IDLE_MS = 5 * 60_000;

/** Of each tool: one for each runner of a job. */
const MOST_IDLE = 2;

interface PooledWorker {
  tool: string;
  sandbox: Sandbox<unknown>;
  life: AbortController;
  timer?: number;
}

export interface Loan<Service> {
  sandbox: Sandbox<Service>;
  /** It must be idle. Until then it is closed when the borrower's signal aborts. */
  giveBack(): void;
}

const pool = new Set<PooledWorker>();

function idleWorkersOf(tool: string): PooledWorker[] {
  return [...pool].filter((worker) => worker.tool === tool);
}

function keep(worker: PooledWorker): void {
  const dismiss = () => {
    pool.delete(worker);
    worker.life.abort();
  };
  if (idleWorkersOf(worker.tool).length >= MOST_IDLE) dismiss();
  else pool.add(Object.assign(worker, { timer: window.setTimeout(dismiss, IDLE_MS) }));
}

/** `start` is the first call to a new sandbox. */
export async function borrow<Service>(
  tool: Tool,
  signal: AbortSignal,
  start: (service: Remote<Service>) => Promise<unknown>,
): Promise<Loan<Service>> {
  signal.throwIfAborted();
  const [worker] = idleWorkersOf(tool.name);
  if (worker) pool.delete(worker);
  clearTimeout(worker?.timer);

  const life = worker?.life ?? new AbortController();
  const returned = new AbortController();
  whenAborted(signal, (reason) => life.abort(reason), returned.signal);
  const sandbox = (worker?.sandbox ??
    (await Sandbox.open(tool, life.signal, start))) as Sandbox<Service>;
  const giveBack = () => {
    returned.abort();
    if (!life.signal.aborted) keep({ tool: tool.name, sandbox: sandbox as Sandbox<unknown>, life });
  };
  return { sandbox, giveBack };
}
