// java.lang: the bits of floating-point numbers, and the functions that the JDK has in C.
import { toLong } from "../runtime/longs.ts";
import type { Long } from "../values.ts";
import type { Overrides } from "./overrides.ts";

const scratch = new DataView(new ArrayBuffer(8));

const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;
const { log, log10, log1p, expm1, sqrt, floor, ceil, pow, exp } = Math;

export const NUMBERS: Overrides = {
  "java/lang/Float": {
    floatToRawIntBits(value: number) {
      scratch.setFloat32(0, value);
      return scratch.getInt32(0);
    },
    intBitsToFloat(bits: number) {
      scratch.setInt32(0, bits);
      return scratch.getFloat32(0);
    },
  },
  "java/lang/Double": {
    doubleToRawLongBits(value: number) {
      scratch.setFloat64(0, value);
      return toLong(scratch.getBigInt64(0));
    },
    longBitsToDouble(bits: Long) {
      scratch.setBigInt64(0, BigInt(bits));
      return scratch.getFloat64(0);
    },
  },
  "java/lang/StrictMath": {
    ...{ sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh },
    ...{ log, log10, log1p, expm1, sqrt },
  },
  // The library's own work on a double's bits, which take a BigInt each time.
  "java/lang/Math": { floor, ceil, pow, exp },
};
