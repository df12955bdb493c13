// What the compiler and the runner agree on about a program.

/** It comes first in memory, so that an overflow traps and overwrites nothing. */
export const STACK_SIZE = 2 ** 28;

/** Beside the stack. No problem allows more. */
export const MOST_MEMORY = 2 ** 30;

/** The prebuilt part of the C++ library calls this where it would throw. */
export const LIBRARY_ABORT = "_ZNSt3__222__libcpp_verbose_abortEPKcz";

/** The runner supplies these in place of the libraries. */
export const IMPORTS = [
  "__wrap_sbrk",
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__cxa_rethrow",
  `__wrap_${LIBRARY_ABORT}`,
  "system",
  "__nimbell_misuse",
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_divrem_overflow_abort",
  "__ubsan_handle_type_mismatch_v1_abort",
  "__ubsan_handle_missing_return",
] as const;

/** The function of WASI that a program calls now and then, however it loops. */
export const PULSE = "sched_yield";

/** The global of a checked build. See Binary. */
export const SITE = "site";
