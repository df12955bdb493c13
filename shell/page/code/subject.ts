// What a result is about.
import type { Exercise } from "../../sandbox/protocol.ts";
import type { SharedCode } from "./shared-code.ts";

/** Shared code carries its own result. */
export interface Subject extends Exercise {
  shared: SharedCode | null;
}

/** Any other result belongs to one problem under one set of rules. */
export function subjectOf({ problem, variant }: Exercise): string {
  return `${problem} ${variant}`;
}
