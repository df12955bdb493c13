// The oldest browser in which the page must work: the first Safari with WebAssembly SIMD.
export const OLDEST_SAFARI = "16.4";

/** For esbuild, which rewrites newer syntax and adds the prefixes that CSS needs there. */
export const TARGET = ["es2022", `safari${OLDEST_SAFARI}`, `ios${OLDEST_SAFARI}`];
