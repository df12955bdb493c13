// Where the judge's GCC accepts what Clang does not.

const NOT_ON_THE_JUDGE = [
  /error: '(ext|bits|sys|tr1|tr2|parallel)\/.*' file not found/,
  /error: .*(only meant to be used on x86|WASI|Setjmp|__float128|'_Find_|'__gnu_)/,
  /error: function signature mismatch/,
  /error: variable-sized object may not be initialized/,
  /error: .*(in asm|'[gs]etrlimit'|rlimit')/,
  /(undefined symbol: |undeclared identifier ')(fork|popen|[gs]etrlimit|__cxa_|_Unwind)/,
];

export function gccWouldAccept(log: string): boolean {
  return NOT_ON_THE_JUDGE.some((pattern) => pattern.test(log));
}

/** GCC lets C++ leave out main's type, which goes with `#define int long long`. */
export function withTypedMain(source: string): string {
  return source.replace(
    /\bmain(?=\s*\([^)]*\)\s*\{)(?<=(?:[;}]|^[ \t]*(?:#|\/\/).*\n)\s*main)/m,
    "signed main",
  );
}

/**
 * The program's own names that a library header has too. libc++'s <iostream> brings in far more
 * than GCC's, so a global `visit`, `count` or `y1` that the judge accepts is an error here.
 */
export function clashesIn(log: string): string[] {
  const clash = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;
  return log.split("error: ").flatMap((error) => {
    const [, used, declared] = clash.exec(error) ?? [];
    const name = used ?? declared;
    return name && /^\/usr\/include\/.* note: /m.test(error) ? [name] : [];
  });
}

/** Strings, includes, members and qualified names stay as they are, and so does every line number. */
export function renamed(source: string, names: string[]): string {
  const token = /"(?:\\.|[^"\\\n])*"|#[ \t]*include.*|(?:\.|->)\w+|\w+(?:::\w+)*/g;
  return source.replace(token, (word) => (names.includes(word) ? `${word}_` : word));
}
