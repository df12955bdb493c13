// Runs one of LLVM's tools on some files.
import { type Command, Exit, type Tree } from "@yowasp/clang";
import type { Bytes } from "../../sandbox/protocol.ts";
import { joined } from "./wasm/bytes.ts";

/**
 * `made` is what the tool has printed, and is missing if it fails. Outputs are printed, since the
 * tool's file system copies a file whenever it grows.
 */
export async function invoke(tool: Command, args: string[], files: Tree) {
  const printed: Uint8Array[] = [];
  const logged: Uint8Array[] = [];
  const into = (pieces: Uint8Array[]) => (bytes: Uint8Array | null) => {
    if (bytes) pieces.push(bytes.slice());
  };
  let made: Bytes | undefined;
  try {
    const options = { stdout: into(printed), stderr: into(logged), decodeASCII: false };
    await tool(args, files, options);
    made = joined(printed);
  } catch (cause) {
    if (!(cause instanceof Exit)) throw cause;
  }
  return { made, log: new TextDecoder().decode(joined(logged)) };
}
