// C and C++, which share Clang and the runner for what it makes.
import type { Run } from "../../sandbox/protocol.ts";
import type { BuildContext, JurySource, Runtime, Toolchain } from "../toolchain.ts";
import type { Binary, Dialect, Executable } from "./binary.ts";
import { buildAhead, builtOnce, CLANG, whileWanted, withCompiler } from "./builds.ts";

const WARM_UP_MAIN = `int sums[99];
int main(int n, char **words) { while (n-- > 0) sums[n % 99] += *words[n]; return sums[7]; }`;

/** That for C++ also has the header compiled that most programs share. */
const WARM_UP_SOURCES: Record<Dialect, string> = {
  c: WARM_UP_MAIN,
  cpp: `#include <iostream>\n${WARM_UP_MAIN} int shown = !(std::cout << 1);`,
};

function prebuild(dialect: Dialect, source: string, checkedSource: string, context: BuildContext) {
  const begin = (kind: "plain" | "checked", altered: string) =>
    buildAhead({ dialect, source, kind, altered }, context, async (clang) =>
      clang.tryOnce(dialect, context.flags, altered || source, kind),
    );
  return Promise.all([begin("plain", ""), begin("checked", checkedSource)]);
}

function precompile(source: string, context: BuildContext) {
  const begin = (kind: "plain" | "checked") =>
    whileWanted({ dialect: "cpp", source, kind, altered: "" }, context, (clang) =>
      clang.precompile(context.flags, source, kind),
    );
  return Promise.all([begin("plain"), begin("checked")]);
}

async function buildForJury(dialect: Dialect, program: JurySource, context: BuildContext) {
  const cache = context.buildCacheOf(CLANG, "programs");
  const kept = await (await cache.get(program.key))?.arrayBuffer();
  const made = kept
    ? { wasm: new Uint8Array(kept) }
    : await withCompiler("plain", context, async (clang) =>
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
      const plain = { dialect, source, kind: "plain", altered: "" } as const;
      const made = await builtOnce<Binary | Run>(plain, context, (clang) =>
        clang.compile(dialect, context.flags, source),
      );
      if (!("wasm" in made)) return made;
      return {
        loadable: made,
        fixes: made.plan.fixes,
        rebuild: (kind, altered) =>
          builtOnce<Binary | undefined>({ ...plain, kind, altered }, context, (clang) =>
            clang.recompile(made.plan, kind, altered),
          ),
      };
    },
    buildForJury: (program, context) => buildForJury(dialect, program, context),
    warmUp: (context) => prebuild(dialect, WARM_UP_SOURCES[dialect], "", context),
    prebuild: (source, checkedSource, context) => prebuild(dialect, source, checkedSource, context),
    differences: "differences_c",
  };
}

export const c: Toolchain = {
  title: "C",
  file: "main.c",
  runtime: { ...clangRuntime("c"), compileAdvice: "compiled_as_c" },
};

export const cpp: Toolchain = {
  title: "C++",
  file: "main.cpp",
  runtime: { ...clangRuntime("cpp"), precompile },
};
