import type { Toolchain } from "../toolchain.ts";

export const javascript: Toolchain = {
  title: "JavaScript",
  file: "main.js",
  runtime: {
    runner: {
      name: "javascript",
      worker: "languages/javascript/runner.ts",
      files: [],
      scripts: { "node.js": "languages/javascript/node/main.ts" },
    },
    builders: [],
    // The runner parses it as it loads it.
    build: async (source) => ({
      loadable: { source, isRecorded: false },
      fixes: [],
      rebuild: async (kind) =>
        kind.startsWith("recorded") ? { source, isRecorded: true } : undefined,
    }),
    differences: "differences_javascript",
  },
};
