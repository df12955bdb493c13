import type { Toolchain } from "../toolchain.ts";

export const javascript: Toolchain = {
  title: "JavaScript",
  file: "main.js",
};
