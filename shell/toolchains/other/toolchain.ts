// Languages that neither host builds.
import type { Toolchain } from "../toolchain.ts";

export const OTHER_ENDINGS = /\.(kt|rs|go|cs|swift|rb|ts)$/i;

export const other: Toolchain = {
  title: null,
  file: null,
};
