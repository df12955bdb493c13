// What the judge's GCC and Linux have, and this compiler lacks.
import { type CompileError, subjectOf } from "./diagnostics.ts";

const words = (text: string) => text.trim().split(/\s+/);

const HEADERS = words(`
  bits/extc++.h bits/stdtr1c++.h bits/stl_algo.h bits/stl_algobase.h
  ext/algorithm ext/functional ext/hash_map ext/hash_set ext/numeric ext/rope
  ext/pb_ds/assoc_container.hpp ext/pb_ds/hash_policy.hpp ext/pb_ds/priority_queue.hpp
  ext/pb_ds/tree_policy.hpp ext/pb_ds/trie_policy.hpp ext/pb_ds/detail/standard_policies.hpp
  parallel/algorithm tr1/unordered_map tr1/unordered_set tr2/dynamic_bitset
  memory.h sys/resource.h sys/wait.h quadmath.h omp.h`);

const NAMES = words(`
  __gnu_cxx __gnu_pbds _Find_first _Find_next fork popen getrlimit setrlimit rlimit
  RLIMIT_STACK __float128`);

/** Parts of Clang's own messages, and of its headers' #error. */
const COMPLAINTS = [
  "only meant to be used on x86",
  "WASI lacks",
  "Setjmp/longjmp support",
  "__float128 is not supported",
  "function signature mismatch",
  "variable-sized object may not be initialized",
  " in asm",
  "'struct rlimit'",
  "undefined symbol: __cxa_",
  "undefined symbol: _Unwind",
];

export function gccWouldAccept(error: CompileError): boolean {
  const { message } = error;
  const subject = message.split("undefined symbol: ")[1] ?? subjectOf(error);
  if (message.endsWith("file not found")) return HEADERS.includes(subject);
  return NAMES.includes(subject) || COMPLAINTS.some((complaint) => message.includes(complaint));
}

/** The judge offers C++14 too, whose library has none of these. */
const NEWER_NAMES = words(`
  any apply barrier byte clamp data destroy empty erase format gcd identity invoke latch lcm lerp
  midpoint numbers optional popcount ranges reduce rotl rotr sample size span ssize kind views
  visit beta`);

/**
 * Whether a name that the library declares in this file is free for a program on the judge.
 * libc++'s headers bring in far more of each other than GCC's, so it is unless the program has asked
 * for that very header.
 */
export function isFreeOnTheJudge(name: string, declaredIn: string, headers: string[]): boolean {
  if (NEWER_NAMES.includes(name)) return true;
  // As in .../c++/v1/__algorithm/count.h, or .../wasm32-wasip1/math.h.
  const header = declaredIn.replace(/.*\/(v1|wasm32-wasip1)\/_*/, "").replace(/\/.*|\.h$/, "");
  return !["bits/stdc++.h", header, `${header}.h`, `c${header}`].some((each) =>
    headers.includes(each),
  );
}
