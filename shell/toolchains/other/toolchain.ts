// Languages that neither host builds. Knowing them keeps such a program from being taken for C.
import { TELLING, type Toolchain } from "../toolchain.ts";

export const OTHER_ENDINGS = /\.(kt|rs|go|cs|swift|rb|ts)$/i;

export const other: Toolchain = {
  title: null,
  file: null,
  signs: [
    {
      weight: TELLING.beyondDoubt,
      pattern: /\b(fn|fun|func) main\b|^using System\b|\breadLine\(\)!/m,
    },
  ],
};
