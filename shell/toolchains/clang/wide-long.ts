/** A C or C++ source with every lone `long` made as wide as the judge's. */
export function withWideLong(source: string): string {
  return source
    .replace(/\blong(\s+(long|double))?\b/g, (words, second) => (second ? words : "long long"))
    .replace(/\b((?:\d+|0x[\da-f]+)u?)l(u?)\b/gi, "$1LL$2")
    .replace(/(%[-+ #\d]*)l([diux])/g, "$1ll$2")
    .replace(/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2");
}
