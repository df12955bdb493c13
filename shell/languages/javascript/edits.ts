// What the rewritings of a source share.
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";

/** The name by which a prepared script knows its `Hooks`. */
export const HOOKS = "nimbell$hooks";

/** A walk meets a node after its parts, so this goes outside whatever they were wrapped in. */
export function wrap(code: MagicString, node: AnyNode, before: string, after: string): void {
  code.prependRight(node.start, before).appendLeft(node.end, after);
}
