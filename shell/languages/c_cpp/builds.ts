// Hands builds to Clang's workers, and remembers what they have made.
import { proxy, type Remote } from "comlink";
import type { Run, Tool } from "../../sandbox/protocol.ts";
import { Queue } from "../../sandbox/queue.ts";
import type { BuildContext, BuildKind } from "../toolchain.ts";
import type { Binary, Dialect } from "./binary.ts";
import type { Compiler } from "./compiler.ts";

export const CLANG: Tool = {
  name: "clang",
  worker: "languages/c_cpp/compiler.ts",
  files: [
    ...["", "2", "3", "4"].map((part) => `node_modules/@yowasp/clang/gen/llvm.core${part}.wasm`),
    "build/sysroot/llvm-resources.tar",
  ],
};

interface Order {
  dialect: Dialect;
  source: string;
  kind: BuildKind | "plain";
  altered: string;
}

type Work<Made> = (compiler: Remote<Compiler>) => Promise<Made>;

const [usualQueue, secondQueue] = [new Queue(), new Queue()];

/**
 * A second compiler takes some hundred megabytes, and only Chromium says how many gigabytes there
 * are. With fewer cores, it would only hold the plain build back.
 */
function queueFor(kind: Order["kind"]): Queue {
  const { deviceMemory = 0 } = navigator as { deviceMemory?: number };
  const hasRoom = deviceMemory >= 4 && navigator.hardwareConcurrency >= 4;
  return hasRoom && kind === "checked" ? secondQueue : usualQueue;
}

/** Enough for a program's builds, which a check and a run on the input share, and a textbook's. */
const MOST_REMEMBERED = 8;
const remembered = new Map<string, Promise<Binary | undefined>>();
let latestSource = "";

/** The compiler is given back after each build, since a warm one is much faster. */
export function withCompiler<Made>(
  kind: Order["kind"],
  { borrow, buildCacheOf, signal }: BuildContext,
  work: Work<Made>,
): Promise<Made> {
  return queueFor(kind).add(signal, async () => {
    const { sandbox, giveBack } = await borrow<Compiler>(CLANG, signal, (clang) =>
      clang.start(proxy(buildCacheOf(CLANG, "headers"))),
    );
    const made = await sandbox.call(work);
    giveBack();
    return made;
  });
}

const keyOf = ({ dialect, source, kind, altered }: Order) =>
  JSON.stringify([dialect, source, kind, altered]);

/** A failure is forgotten, since it may be the browser's and not happen again. */
function remember<Made extends Binary | Run | undefined>(key: string, building: Promise<Made>) {
  const forget = () => void remembered.delete(key);
  const binary = building.then(
    (made: Binary | Run | undefined) => (made && "wasm" in made ? made : forget()),
    forget,
  );
  remembered.set(key, binary);
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest);
  return building;
}

export async function builtOnce<Made extends Binary | Run | undefined>(
  order: Order,
  context: BuildContext,
  work: Work<Made>,
): Promise<Made> {
  latestSource = order.source;
  const key = keyOf(order);
  const known = remembered.has(key) && (await remembered.get(key));
  return known ? (known as Made) : remember(key, withCompiler(order.kind, context, work));
}

/** Work that no job has asked for. It is dropped if another source is wanted before its turn. */
export function whileWanted(order: Order, context: BuildContext, work: Work<Binary | undefined>) {
  latestSource = order.source;
  return withCompiler(order.kind, context, async (clang) =>
    order.source === latestSource ? work(clang) : undefined,
  );
}

/** For builtOnce() to find. */
export function buildAhead(order: Order, context: BuildContext, work: Work<Binary | undefined>) {
  latestSource = order.source;
  const key = keyOf(order);
  return remembered.get(key) ?? remember(key, whileWanted(order, context, work));
}
