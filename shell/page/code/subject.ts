// What a result is about.
import type { Exercise } from "../../sandbox/protocol.ts";
import type { Guest } from "./shared-code.ts";

/** A guest carries its own result. */
export interface Subject extends Exercise {
  guest: Guest | null;
}

/** Any other result belongs to one problem under one set of rules. */
export function subjectOf({ problem, variant }: Exercise): string {
  return `${problem} ${variant}`;
}
