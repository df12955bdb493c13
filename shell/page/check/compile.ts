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

const resting: Resting[] = [];
let last: { language: string; source: string; binary: Binary } | undefined;

function rest(sandbox: Sandbox<Compiler>, life: AbortController): void {
  const dismiss = () => resting.pop()?.life.abort();
  if (resting.length > 0) life.abort();
  else resting.push({ sandbox, life, timer: window.setTimeout(dismiss, IDLE_MS) });
}

/** Gives the compiler's own run if it fails. */
export async function compile(
  language: "c" | "cpp",
  source: string,
  signal: AbortSignal,
): Promise<Binary | Run> {
  signal.throwIfAborted();
  if (last?.language === language && last.source === source) return last.binary;

  const woken = resting.pop();
  clearTimeout(woken?.timer);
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
