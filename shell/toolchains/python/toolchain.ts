import { TELLING, type Toolchain } from "../toolchain.ts";
import { fillsLargeTable } from "./large-table.ts";
import { pythonMarks } from "./marks.ts";

export const python: Toolchain = {
  title: "Python",
  file: "main.py",
  signs: [
    {
      weight: TELLING.faintly,
      pattern: /^[ \t]*(def |import \w|from \w+ import )|\b(input|print|open)[ \t]*\(/m,
    },
  ],
  runtime: {
    runner: {
      name: "python",
      worker: "toolchains/python/runner.ts",
      files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
        (name) => `node_modules/pyodide/${name}`,
      ),
    },
    builders: [],
    // The runner compiles it as it loads it.
    build: async (source) => ({ loadable: source }),
    terms: (source) => ({
      // Twice what the command gives Python.
      allowance: { factor: 6, extra: 4 },
      slow: true,
      fillsLargeTable: fillsLargeTable(source),
      avoidable: "none",
    }),
    marksIn: pythonMarks,
    differences: "differences_python",
  },
};
