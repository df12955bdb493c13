// What a program calls when it throws or a check fails. Each ends the run, with its cause.
import { crashOf, type Run } from "../../sandbox/protocol.ts";
import { Stop } from "../../sandbox/supervise.ts";
import { LIBRARY_ABORT } from "./binary.ts";

/** The far end of the stack, where an exception can be built before it ends the program. */
const EXCEPTION_ADDRESS = 2 ** 16;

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

/**
 * Where the source `catches`, an exception is not known to be a crash. `called` gives the name of the
 * function that the program's own code is calling.
 */
export function faultHandlers(
  memory: () => WebAssembly.Memory,
  catches: boolean,
  called: () => string,
) {
  const view = () => new DataView(memory().buffer);
  const pointerAt = (address: number) => view().getUint32(address, true);
  const textAt = (address: number) => {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const stop = (run: Run): never => {
    throw new Stop(run);
  };
  const stopThrowing = (type: string, message = "") =>
    stop({ ...crashOf("exception", type, message), hostLimit: catches ? "exceptions" : "none" });
  const abort = (log = "") => stop({ ...crashOf("signal", "abort"), log });

  return {
    __cxa_allocate_exception: () => EXCEPTION_ADDRESS,
    // A type_info is its virtual table and then its name.
    __cxa_throw: (_exception: number, type: number) =>
      stopThrowing(demangled(textAt(pointerAt(type + 4)))),
    __cxa_rethrow: () => abort(),
    // It is called as printf() is, with only %s and %i.
    [`__wrap_${LIBRARY_ABORT}` as const](format: number, values: number) {
      let count = 0;
      const report = textAt(format).replace(/%[si]/g, (kind) => {
        const value = pointerAt(values + 4 * count++);
        return kind === "%s" ? textAt(value) : String(value);
      });
      const [, type, message] = /^(\S+) was thrown [^"]*"?([^"]*)/.exec(report) ?? [];
      return type ? stopThrowing(`std::${type}`, message) : abort(report);
    },

    /** See checks.hpp. */
    __nimbell_misuse(message: number, operands: number) {
      const words = textAt(message);
      if (words.includes("empty")) stop(crashOf("emptyContainer", called()));
      if (!words.includes("bounds")) stop(crashOf("misuse", words));
      const [index, size] = [0, 8].map((offset) => view().getBigInt64(operands + offset, true));
      return stop(crashOf("badIndex", `${index}`, `${size}`));
    },

    // The data is a place of 12 bytes and then two types, each of a kind, a width and a name.
    __ubsan_handle_out_of_bounds_abort(data: number, index: number) {
      const [arrayType, indexType] = [pointerAt(data + 12), pointerAt(data + 16)];
      const bits = 2 ** (view().getUint16(indexType + 2, true) >> 1);
      const value = bits > 32 ? view().getBigInt64(index, true) : index;
      const [, size] = /^[^[]*\[(\d+)/.exec(textAt(arrayType + 4)) ?? [];
      return stop(crashOf("badIndex", `${value}`, size));
    },
    __ubsan_handle_divrem_overflow_abort: () => stop(crashOf("divisionByZero")),
    __ubsan_handle_type_mismatch_v1_abort: () => stop(crashOf("nullPointer")),
    __ubsan_handle_missing_return: () => stop(crashOf("missingReturn")),
  };
}
