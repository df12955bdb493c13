// What the judge's GCC, its x86 processor and its C library have, and this compiler lacks.
import { type Diagnostic, subjectOf } from "./diagnostics.ts";

const HEADERS =
  /^(\w+intrin|cpuid|quadmath|omp|execinfo|error|argp|obstack|printf)\.h$|^(parallel|decimal|linux|asm|gnu|sys)\//;

/** Built-in functions and types, and the like of getchar_unlocked(). */
const NAMES = /^(__builtin_|__m\d|_mm|_Float\d|_Decimal\d|__float\d|__[a-z]+_t$)|_unlocked$/;

/** Parts of Clang's own messages. */
const COMPLAINTS = [
  "is not supported on this target",
  "function signature mismatch",
  "symbol type mismatch",
  "variable-sized object may not be initialized",
  "fields must have a constant size",
  " in asm",
  "invalid instruction",
  "cannot compile this",
];

export function gccWouldAccept(error: Diagnostic): boolean {
  const { message } = error;
  if (message.endsWith("file not found")) return HEADERS.test(subjectOf(error));
  // The program's own names are never in std, and never begin with an underscore.
  if (/undefined symbol: (\w+ for )?(std::|_)/.test(message)) return true;
  return (
    NAMES.test(subjectOf(error)) || COMPLAINTS.some((complaint) => message.includes(complaint))
  );
}

/** The judge offers C++14 too, whose library has none of these. */
export const NEWER_NAMES = `
  any apply barrier byte clamp data destroy empty erase format gcd identity invoke latch lcm lerp
  midpoint numbers optional popcount ranges reduce rotl rotr sample size span ssize kind views
  visit beta`
  .trim()
  .split(/\s+/);
