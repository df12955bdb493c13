// Builds build/package/: the npm package.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { notices } from "./notices.ts";

const FOLDER = "build/package";

export async function buildPackage(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  await build({
    entryPoints: ["shell/package/nimbell.ts"],
    outfile: `${FOLDER}/nimbell.mjs`,
    bundle: true,
    format: "esm",
    // Emscripten's module finds its .wasm beside itself, so it stays a file of its own.
    plugins: [
      {
        name: "core beside the entry",
        setup: (bundler) =>
          bundler.onResolve({ filter: /core\.mjs$/ }, () => ({
            path: "./core.mjs",
            external: true,
          })),
      },
    ],
  });
  execFileSync("tsc", ["-p", "shell/package"], { stdio: "inherit" });
  copyFileSync("build/types/package/nimbell.d.ts", `${FOLDER}/nimbell.d.mts`);
  for (const name of ["core.mjs", "core.wasm", "core.d.mts"])
    copyFileSync(`build/wasm/${name}`, `${FOLDER}/${name}`);
  copyFileSync("LICENSE", `${FOLDER}/LICENSE`);
  copyFileSync("docs/api.md", `${FOLDER}/README.md`);
  writeFileSync(`${FOLDER}/THIRD-PARTY-NOTICES.txt`, notices("package"));

  const manifest = {
    name: "nimbell",
    version: readFileSync("CMakeLists.txt", "utf8").match(/project\(nimbell VERSION (\S+)/)?.[1],
    description: "Fast solvers for Halli Galli, Fimber and Stone towers, in WebAssembly",
    license: "MIT",
    type: "module",
    main: "nimbell.mjs",
    types: "nimbell.d.mts",
    engines: { node: ">=18" },
  };
  writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}
