import type { Toolchain } from "../toolchain.ts";

export const python: Toolchain = {
  title: "Python",
  file: "main.py",
  runtime: {
    runner: {
      name: "python",
      worker: "languages/python/runner.ts",
      files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
        (name) => `node_modules/pyodide/${name}`,
      ),
    },
    builders: [],
    // The runner compiles it as it loads it.
    build: async (source) => ({
      loadable: { source, isRecorded: false },
      fixes: [],
      rebuild: async (kind) =>
        kind.startsWith("recorded") ? { source, isRecorded: true } : undefined,
    }),
    sharesRunner: true,
    differences: "differences_python",
  },
};
