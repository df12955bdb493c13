// Sandboxes that wait for the next job. A student checks, mends and checks again, and the compiler
// and Python each take seconds to start.
import type { Remote } from "comlink";
import type { Tool } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { whenAborted } from "./signals.ts";

const IDLE_MS = 5 * 60_000;

/** Of each tool: one for each lane. */
const MOST_SPARES = 2;

interface Spare {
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

const spares = new Set<Spare>();

function sparesOf(tool: string): Spare[] {
  return [...spares].filter((spare) => spare.tool === tool);
}

function keep(spare: Spare): void {
  const dismiss = () => {
    spares.delete(spare);
    spare.life.abort();
  };
  if (sparesOf(spare.tool).length >= MOST_SPARES) dismiss();
  else spares.add(Object.assign(spare, { timer: window.setTimeout(dismiss, IDLE_MS) }));
}

/** `start` is the first call to a new sandbox. */
export async function borrow<Service>(
  tool: Tool,
  signal: AbortSignal,
  start: (service: Remote<Service>) => Promise<unknown>,
): Promise<Loan<Service>> {
  signal.throwIfAborted();
  const [spare] = sparesOf(tool.name);
  if (spare) spares.delete(spare);
  clearTimeout(spare?.timer);

  const life = spare?.life ?? new AbortController();
  const returned = new AbortController();
  whenAborted(signal, (reason) => life.abort(reason), returned.signal);
  const sandbox = (spare?.sandbox ??
    (await Sandbox.open(tool, life.signal, start))) as Sandbox<Service>;
  const giveBack = () => {
    returned.abort();
    if (!life.signal.aborted) keep({ tool: tool.name, sandbox: sandbox as Sandbox<unknown>, life });
  };
  return { sandbox, giveBack };
}

export type Borrow = typeof borrow;
