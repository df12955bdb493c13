import { createHash } from "node:crypto";

/** A short name that changes with the contents. */
export function hashOf(contents: string | Buffer): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}
