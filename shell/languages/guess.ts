// Tells a program's language by parsing it as each. Of those whose signs it shows, the one with the
// fewest syntax errors wins. The grammars are large, so this is not in the first load.
import { detector as cAndCpp } from "./c_cpp/detect.ts";
import { detector as java } from "./java/detect.ts";
import { detector as javascript } from "./javascript/detect.ts";
import type { Language } from "./list.ts";
import { Parsed } from "./parsed.ts";
import { detector as python } from "./python/detect.ts";

/** Between equals, the earlier wins. */
const DETECTORS = [java, python, javascript, cAndCpp];

/** Only the start of a source is parsed, since this runs at each keystroke. */
const MOST_READ = 20_000;

/** Pairs of tokens that mark Rust, Kotlin, Go, C# and Swift, which would pass for C or Python. */
const OTHERS = ["fn main", "fun main", "func main", "using System", "readLine ("];

export function guessLanguage(source: string): Language | undefined {
  const text = `${source.slice(0, MOST_READ)}\n`;
  const [best] = DETECTORS.flatMap(({ parser, detect }) => {
    const parsed = new Parsed(parser.parse(text), text);
    const language = detect(parsed);
    return language ? { language, errors: parsed.errors } : [];
  }).sort((one, other) => one.errors - other.errors);
  if (best?.errors === 0) return best.language;

  const asC = new Parsed(cAndCpp.parser.parse(text), text);
  const isOther = !asC.has("PreprocDirective/#include") && asC.hasNeighbours(OTHERS);
  return isOther && best?.language !== "java" ? "other" : best?.language;
}
