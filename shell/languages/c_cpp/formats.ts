// The judge's processor hands printf() every integer in 64 bits, so "%d" prints a size_t well
// enough. Here each takes only its own size, and a wrong format would shift all that follows it. So
// an argument that Clang warns of is converted as the judge would in effect convert it.
import MagicString from "magic-string";
import { diagnosticsIn, isInSource, offsetOf } from "./diagnostics.ts";
import { enclosing } from "./survey.ts";

const MISMATCH =
  /^(?:format specifies|field \w+ should have) type (.*?),? but (?:the )?argument has \w* ?type (.*) \[/;
const INTEGER = /^(unsigned )?(_Bool|bool|(signed )?char|short|int|long|long long)$/;

/** Of a type as Clang quotes it, with any other name of it last. Nothing if it is no integer. */
function bitsOf(quoted: string): number | undefined {
  const type = quoted.split("'").at(-2) ?? "";
  return INTEGER.test(type) ? (type.endsWith("long") ? 64 : 32) : undefined;
}

export function withFormatsMatched(source: string, log: string): string {
  const casts = new Map<number, string>();
  for (const {
    message,
    places: [place],
  } of diagnosticsIn(log, "warning")) {
    const [wanted, given] = MISMATCH.exec(message)?.slice(1).map(bitsOf) ?? [];
    if (!wanted || !given || wanted === given || !place || !isInSource(place)) continue;
    casts.set(offsetOf(place, source), wanted === 32 ? "(int)" : "(long)(unsigned)");
  }

  const result = new MagicString(source);
  for (const [at, cast] of casts) {
    const argument = enclosing(source, at, (node) => node.parent?.name === "ArgumentList");
    if (argument) result.appendRight(argument.from, `${cast}(`).appendLeft(argument.to, ")");
  }
  return result.toString();
}
