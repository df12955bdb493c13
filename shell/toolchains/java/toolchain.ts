import type { Toolchain } from "../toolchain.ts";

export const java: Toolchain = {
  title: "Java",
  file: "Main.java",
};
