// What the compiler and the runner agree on about a program's memory.

/** It comes first in memory, so that an overflow traps and overwrites nothing. */
export const STACK_SIZE = 2 ** 28;

/** The runner supplies these in place of the C library. */
export const IMPORTS = [
  "__wrap_sbrk",
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__cxa_rethrow",
  "system",
] as const;
