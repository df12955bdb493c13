import { TELLING, type Toolchain } from "../toolchain.ts";

export const java: Toolchain = {
  title: "Java",
  file: "Main.java",
  signs: [
    { weight: TELLING.beyondDoubt, pattern: /\bstatic void main\s*\(|^import java\.[\w.*]+;/m },
  ],
};
