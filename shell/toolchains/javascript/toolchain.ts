import { TELLING, type Toolchain } from "../toolchain.ts";

export const javascript: Toolchain = {
  title: "JavaScript",
  file: "main.js",
  signs: [{ weight: TELLING.clearly, pattern: /\brequire\(|\bconsole\.log\(/ }],
};
