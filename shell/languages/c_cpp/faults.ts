// What a program calls when an exception escapes or a check fails. Each ends the run with its cause.
import { crashOf, type Run } from "../../sandbox/protocol.ts";
import { Stop } from "../../sandbox/supervise.ts";
import type { Heap } from "./heap.ts";

const BUILT_IN_TYPES: Record<string, string> = { i: "int", x: "long long", PKc: "const char*" };

/** A class's own name is the last of its parts, each of which follows its length. */
function lastPart(name: string): string {
  const length = /\d+/.exec(name);
  if (!length) return "";
  const start = length.index + length[0].length;
  const end = start + Number(length[0]);
  return lastPart(name.slice(end)) || name.slice(start, end);
}

function demangled(name: string): string {
  const scope = /^N?St/.test(name) ? "std::" : "";
  return BUILT_IN_TYPES[name] ?? scope + (lastPart(name) || name);
}

function stop(run: Run): never {
  throw new Stop(run);
}

/** `called` gives the name of the function that the program's own code is calling. */
export function faultHandlers(heap: Heap, called: () => string) {
  return {
    __nimbell_uncaught: (type: number, message: number) =>
      stop(crashOf("exception", demangled(heap.text(type)), heap.text(message))),
    // The library's own checks end here too, and say in the log what they have found.
    __wrap_abort: () => stop(crashOf("signal", "abort", called())),

    // The data is a place of 16 bytes and then two types, each of a kind, a width and a name.
    __ubsan_handle_out_of_bounds_abort(data: number, index: number) {
      const [arrayType, indexType] = [heap.word(data + 16), heap.word(data + 24)];
      const width = heap.view.getUint16(indexType + 2, true);
      const value = width & 1 ? BigInt.asIntN(2 ** (width >> 1), BigInt(index)) : index;
      const [, size] = /^[^[]*\[(\d+)/.exec(heap.text(arrayType + 4)) ?? [];
      stop(crashOf("badIndex", `${value}`, size));
    },
    __ubsan_handle_divrem_overflow_abort: () => stop(crashOf("divisionByZero")),
    __ubsan_handle_type_mismatch_v1_abort: () => stop(crashOf("nullPointer")),
    __ubsan_handle_missing_return: () => stop(crashOf("missingReturn")),
  };
}
