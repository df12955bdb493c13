// What the libraries are built for, and where their headers lie. A program must be built alike.

/** Pointers and `long` have the judge's 64 bits, and so int64_t is a `long` as it is there. */
export const TARGET = [
  "--target=wasm64-unknown-emscripten",
  "-fwasm-exceptions",
  ...["-U__INT64_TYPE__", "-D__INT64_TYPE__=long"],
];

/** The headers in glibc/ add to musl's what programs expect of the judge's C library. */
export function searchPath(dialect: "c" | "cpp", usr = "/usr"): string[] {
  const folders = [...(dialect === "cpp" ? ["c++", "c++/backward"] : []), "glibc", "clang", "musl"];
  return ["-nostdinc", ...folders.map((folder) => `-isystem${usr}/include/${folder}`)];
}

/** The runner has its own of these, or names them as missing. */
export const WRAPPED = ["abort", "emscripten_resize_heap", "__syscall_openat", "pthread_create"];

/** What a program may import besides what the libraries leave undefined. See faults.ts. */
export const IMPORTS = [
  ...WRAPPED.map((name) => `__wrap_${name}`),
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_divrem_overflow_abort",
  "__ubsan_handle_type_mismatch_v1_abort",
  "__ubsan_handle_missing_return",
];
