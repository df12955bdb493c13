import type { parse } from "acorn";
import type { SourceFix } from "../sandbox/protocol.ts";

/** The callback says whether the call was the program's. If not, the next is reported too. */
export function watchNewerFunctions(onFirstCall: (name: string) => boolean): void;

export function newerSyntax(parser: typeof parse, source: string): SourceFix[];
