// Compiles C and C++. A student checks, mends and checks again, so the compiler stays for a while:
// the browser has optimised it by then.
import type { Sandbox } from "../../page/check/sandbox.ts";
import type { Run, Tool } from "../../sandbox/protocol.ts";
import type { Workshop } from "../toolchain.ts";
import type { Binary, Dialect } from "./binary.ts";
import type { Compiler } from "./compiler.ts";

export const CLANG: Tool = {
  name: "clang",
  worker: "toolchains/clang/compiler.ts",
  files: [...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`), "llvm-resources.tar"].map(
    (name) => `node_modules/@yowasp/clang/gen/${name}`,
  ),
};

const IDLE_MS = 5 * 60_000;

interface Resting {
  sandbox: Sandbox<Compiler>;
  life: AbortController;
  timer: number;
}

let resting: Resting | undefined;
let last: { dialect: Dialect; source: string; binary: Binary } | undefined;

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
  dialect: Dialect,
  source: string,
  { openSandbox, signal }: Workshop,
): Promise<Binary | Run> {
  signal.throwIfAborted();
  if (last?.dialect === dialect && last.source === source) return last.binary;

  const woken = wake();
  const life = woken?.life ?? new AbortController();
  const cancel = () => life.abort(signal.reason);
  signal.addEventListener("abort", cancel);
  try {
    const sandbox =
      woken?.sandbox ?? (await openSandbox<Compiler>(CLANG, life.signal, (clang) => clang.start()));
    const made = await sandbox.call<Binary | Run>((clang) => clang.compile(dialect, source));
    if ("wasm" in made) last = { dialect, source, binary: made };
    rest(sandbox, life);
    return made;
  } catch (cause) {
    life.abort();
    throw cause;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}
