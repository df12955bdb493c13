// C and C++, which share Clang and the runner for what it makes.
import { proxy, type Remote } from "comlink";
import type { Run, Tool } from "../../sandbox/protocol.ts";
import type { BuildContext, JurySource, Runtime, Toolchain } from "../toolchain.ts";
import type { Binary, Dialect, Executable } from "./binary.ts";
import type { Compiler } from "./compiler.ts";

const CLANG: Tool = {
  name: "clang",
  worker: "languages/c_cpp/compiler.ts",
  files: [
    ...["", "2", "3", "4"].map((part) => `node_modules/@yowasp/clang/gen/llvm.core${part}.wasm`),
    "build/sysroot/llvm-resources.tar",
  ],
};

/** Enough for a program's builds, which a check and a run on the input share, and a textbook's. */
const MOST_REMEMBERED = 8;
const remembered = new Map<string, Binary | Run | undefined>();

/** The compiler is given back after each build, since a warm one is much faster. */
async function withCompiler<Made>(
  { borrow, buildCacheOf, signal }: BuildContext,
  work: (compiler: Remote<Compiler>) => Promise<Made>,
): Promise<Made> {
  const { sandbox, giveBack } = await borrow<Compiler>(CLANG, signal, (clang) =>
    clang.start(proxy(buildCacheOf(CLANG, "headers"))),
  );
  const made = await sandbox.call(work);
  giveBack();
  return made;
}

async function builtOnce<Made extends Binary | Run | undefined>(
  key: string,
  context: BuildContext,
  work: (compiler: Remote<Compiler>) => Promise<Made>,
): Promise<Made> {
  if (remembered.has(key)) return remembered.get(key) as Made;
  const made = await withCompiler(context, work);
  // A failure is not remembered, since it may be the browser's and not happen again.
  if (!made || "wasm" in made) remembered.set(key, made);
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest);
  return made;
}

async function buildForJury(dialect: Dialect, program: JurySource, context: BuildContext) {
  const cache = context.buildCacheOf(CLANG, "programs");
  const kept = await (await cache.get(program.key))?.arrayBuffer();
  const made = kept
    ? { wasm: new Uint8Array(kept) }
    : await withCompiler(context, async (clang) =>
        clang.compile(dialect, context.flags, program.source, program.headers),
      );
  if (!("wasm" in made)) return made;
  if (!kept) await cache.put(program.key, new Blob([made.wasm]));
  const loadable: Executable = { wasm: made.wasm, sites: [] };
  return { loadable, fixes: [] };
}

function clangRuntime(dialect: Dialect): Runtime {
  return {
    runner: { name: "wasm", worker: "languages/c_cpp/runner.ts", files: [] },
    builders: [CLANG],
    async build(source, context) {
      const key = `${dialect} ${source}`;
      const made = await builtOnce<Binary | Run>(`plain ${key}`, context, (clang) =>
        clang.compile(dialect, context.flags, source),
      );
      if (!("wasm" in made)) return made;
      return {
        loadable: made,
        fixes: made.plan.fixes,
        rebuild: (kind, altered) =>
          builtOnce<Binary | undefined>(`${kind} ${altered} ${key}`, context, (clang) =>
            clang.recompile(made.plan, kind, altered),
          ),
      };
    },
    buildForJury: (program, context) => buildForJury(dialect, program, context),
    warmUp: (source, context) =>
      withCompiler(context, (clang) => clang.warmUp(dialect, context.flags, source)),
    differences: "differences_c",
  };
}

export const c: Toolchain = {
  title: "C",
  file: "main.c",
  runtime: { ...clangRuntime("c"), compileAdvice: "compiled_as_c" },
};

export const cpp: Toolchain = { title: "C++", file: "main.cpp", runtime: clangRuntime("cpp") };
