// What a C or C++ source has in it, by its syntax tree.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export interface Token {
  kind: string;
  text: string;
  from: number;
  node: SyntaxNode;
}

/** The leaves of the tree, in order. The grammar leaves a macro's body as text, which is parsed too. */
export function tokensOf(source: string, offset = 0): Token[] {
  const tokens: Token[] = [];
  parser.parse(`${source}\n`).iterate({
    enter({ name: kind, from, to, node }) {
      if (node.firstChild && kind !== "String") return true;
      const text = source.slice(from, to);
      if (kind === "PreprocArg") tokens.push(...tokensOf(text, offset + from));
      else if (text) tokens.push({ kind, text, from: offset + from, node });
      return false;
    },
  });
  return tokens;
}

/** The innermost node around an offset that is as wanted. */
export function enclosing(source: string, at: number, isWanted: (node: SyntaxNode) => boolean) {
  let node: SyntaxNode | null = parser.parse(source).resolveInner(at, 1);
  while (node && !isWanted(node)) node = node.parent;
  return node;
}

/** These may be defined before the includes without changing them. */
const HARMLESS_MACROS = ["_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE"];

const TESTLIB = "testlib.h";

/** The library headers that come before all else, and so can be compiled apart. */
function leadingHeaders(source: string): string[] {
  const textOf = (node: SyntaxNode | null) => (node ? source.slice(node.from, node.to) : "");
  const headers = [];
  for (let node = parser.parse(source).topNode.firstChild; node; node = node.nextSibling) {
    const isTestlib =
      node.getChild("#include") && textOf(node.getChild("String")) === `"${TESTLIB}"`;
    const header = isTestlib ? `<${TESTLIB}>` : textOf(node.getChild("SystemLibString"));
    const isHarmless =
      node.type.is("LineComment") ||
      node.type.is("BlockComment") ||
      textOf(node.getChild("PreprocDirectiveName")) === "#pragma" ||
      (node.getChild("#define") && HARMLESS_MACROS.includes(textOf(node.getChild("Identifier"))));
    if (header) headers.push(header.slice(1, -1));
    // It includes most that follow it, and its many programs can then share one compiled copy.
    if (header ? header === `<${TESTLIB}>` : !isHarmless) break;
  }
  return headers;
}

export interface Survey {
  headers: string[];
  leadingHeaders: string[];
  /** Its keywords and identifiers. */
  words: Set<string>;
}

export function survey(source: string): Survey {
  const tokens = tokensOf(source);
  return {
    headers: tokens.flatMap(({ kind, text }) =>
      kind === "SystemLibString" ? text.slice(1, -1) : [],
    ),
    leadingHeaders: leadingHeaders(source),
    // A comment or a string keeps its delimiters, and so is never taken for a word.
    words: new Set(tokens.map(({ text }) => text)),
  };
}
