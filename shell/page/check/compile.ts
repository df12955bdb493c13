// Compiles C and C++. A student checks, mends and checks again, so the compiler stays for a while:
// the browser has optimised it by then.
import type { Compiler } from "../../sandbox/clang/compiler.ts";
import type { Binary, Run } from "../../sandbox/protocol.ts";
import { Sandbox } from "./sandbox.ts";

const IDLE_MS = 5 * 60_000;

interface Resting {
  sandbox: Sandbox<Compiler>;
  life: AbortController;
  timer: number;
}

let resting: Resting | undefined;
let last: { language: string; source: string; binary: Binary } | undefined;

function wake(): Resting | undefined {
  const woken = resting;
  resting = undefined;
  clearTimeout(woken?.timer);
  return woken;
}

/** Two jobs at once each have a compiler, and one of them is enough to keep. */
function rest(sandbox: Sandbox<Compiler>, life: AbortController): void {
  const dismiss = () => wake()?.life.abort();
  if (resting) life.abort();
  else resting = { sandbox, life, timer: window.setTimeout(dismiss, IDLE_MS) };
}

/** Gives the compiler's own run if it fails. */
export async function compile(
  language: "c" | "cpp",
  source: string,
  signal: AbortSignal,
): Promise<Binary | Run> {
  signal.throwIfAborted();
  if (last?.language === language && last.source === source) return last.binary;

  const woken = wake();
  const life = woken?.life ?? new AbortController();
  const cancel = () => life.abort(signal.reason);
  signal.addEventListener("abort", cancel);
  try {
    const sandbox =
      woken?.sandbox ??
      (await Sandbox.open<Compiler>("clang", life.signal, (clang) => clang.start()));
    const made = await sandbox.call<Binary | Run>((clang) => clang.compile(language, source));
    if ("wasm" in made) last = { language, source, binary: made };
    rest(sandbox, life);
    return made;
  } catch (cause) {
    life.abort();
    throw cause;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}
