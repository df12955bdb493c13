// A C or C++ source with every lone `long` made as wide as the judge's.
import MagicString from "magic-string";
import { type Token, tokensOf } from "./survey.ts";

const WIDER_NAMES = new Map([
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["atol", "atoll"],
  ["labs", "llabs"],
  ["stol", "stoll"],
  ["stoul", "stoull"],
  ["strtol", "strtoll"],
  ["strtoul", "strtoull"],
  ["__builtin_clzl", "__builtin_clzll"],
  ["__builtin_ctzl", "__builtin_ctzll"],
  ["__builtin_popcountl", "__builtin_popcountll"],
]);

const FORMATTERS = ["printf", "fprintf", "sprintf", "snprintf", "scanf", "fscanf", "sscanf"];

function isFormat({ node }: Token, source: string): boolean {
  const called = node.parent?.prevSibling?.lastChild ?? node.parent?.prevSibling;
  return Boolean(called && FORMATTERS.includes(source.slice(called.from, called.to)));
}

function widened(token: Token, neighbours: Token[], source: string): string {
  const { kind, text } = token;
  if (text === "long")
    return neighbours.some(({ text }) => text === "long" || text === "double") ? text : "long long";
  // Both patterns see one token, which the parser has found to be a number or a format.
  if (kind === "Number") return text.replace(/^((?:\d+|0x[\da-f]+)u?)l(u?)$/i, "$1LL$2");
  if (kind === "String" && isFormat(token, source))
    return text.replace(/%%|(%[-+ #\d]*)l([diux])/g, (all, head, end) =>
      end ? `${head}ll${end}` : all,
    );
  return WIDER_NAMES.get(text) ?? text;
}

/** The tokens on either side, as far as nothing but blanks is between. */
function neighboursOf(tokens: Token[], index: number, source: string): Token[] {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  const touch = (first?: Token, second?: Token) =>
    first && second && /^[ \t]*$/.test(source.slice(first.from + first.text.length, second.from));
  return [touch(before, token) && before, touch(token, after) && after].filter((each) => !!each);
}

export function withWideLong(source: string): string {
  const tokens = tokensOf(source);
  const result = new MagicString(source);
  for (const [index, token] of tokens.entries()) {
    const text = widened(token, neighboursOf(tokens, index, source), source);
    if (text !== token.text) result.update(token.from, token.from + token.text.length, text);
  }
  return result.toString();
}
