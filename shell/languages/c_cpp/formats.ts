// The judge's processor hands printf() every integer in 64 bits, so "%d" prints a size_t well
// enough. Here each takes only its own size, and a wrong format would shift all that follows it. So
// an argument that Clang warns of is converted as the judge would in effect convert it.
import MagicString from "magic-string";
import { diagnosticsIn, isInSource, offsetOf } from "./diagnostics.ts";
import { enclosing, tokensOf } from "./survey.ts";

const MISMATCH =
  /^(?:format specifies|field \w+ should have) type (.*?),? but (?:the )?argument has \w* ?type (.*) \[/;
const INTEGER = /^(unsigned )?(_Bool|bool|(signed )?char|short|int|long|long long)$/;

/** Of a type as Clang quotes it, with any other name of it last. Nothing if it is no integer. */
function bitsOf(quoted: string): number | undefined {
  const type = quoted.split("'").at(-2) ?? "";
  return INTEGER.test(type) ? (type.endsWith("long") ? 64 : 32) : undefined;
}

/** Such a number is no address of the program's on the judge. Here a small one would be. */
const NO_ADDRESS = "(char*)-4096 + 0 * ";

/** glibc reads "%Ld" and "%qd" as "%lld", and takes the I of "%I64d" for a flag. */
export function withGlibcsFormats(source: string): string {
  if (!/%([Lq][diux]|I64)/.test(source)) return source;
  const result = new MagicString(source);
  for (const { kind, text, from } of tokensOf(source)) {
    const known = text.replace(/%[Lq](?=[diux])/g, "%ll").replaceAll("%I64", "%64");
    if (kind === "String" && known !== text) result.update(from, from + text.length, known);
  }
  return result.toString();
}

export function withFormatsMatched(source: string, log: string): string {
  const casts = new Map<number, string>();
  for (const {
    message,
    places: [place],
  } of diagnosticsIn(log, "warning")) {
    const types = MISMATCH.exec(message)?.slice(1) ?? [];
    const [wanted, given] = types.map(bitsOf);
    if (!given || wanted === given || !place || !isInSource(place)) continue;
    const at = offsetOf(place, source);
    if (wanted) casts.set(at, wanted === 32 ? "(int)" : "(long)(unsigned)");
    else if (given === 32 && /^'(?!void)[^']*\*'/.test(types[0] ?? "")) casts.set(at, NO_ADDRESS);
  }

  const result = new MagicString(source);
  for (const [at, cast] of casts) {
    const argument = enclosing(source, at, (node) => node.parent?.name === "ArgumentList");
    if (argument) result.appendRight(argument.from, `${cast}(`).appendLeft(argument.to, ")");
  }
  return result.toString();
}
