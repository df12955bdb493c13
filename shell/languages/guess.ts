// Tells a program's language by parsing it as each. Of those whose signs it shows, the one with the
// fewest syntax errors wins. The grammars are large, so this is not in the first load.
import type { Tree } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { usesCpp } from "./c_cpp/detect.ts";
import type { Language } from "./list.ts";
import { Parsed } from "./parsed.ts";

/** The start of a source tells enough, and this runs at each keystroke. */
const MOST_READ = 20_000;

interface Recogniser {
  parser: { parse(text: string): Tree };
  /** Nothing if the text shows no sign of the language. */
  recognise(parsed: Parsed): Language | undefined;
}

/** Neighbouring words of languages that neither host builds, which would pass for C or Python. */
const OTHERS = ["fn main", "fun main", "func main", "using System", "readLine ("];

/** Between equals, the earlier wins. */
const RECOGNISERS: Recogniser[] = [
  {
    parser: java,
    recognise: (parsed) =>
      parsed.has("MethodDeclaration/Definition", "main") ||
      (parsed.has("ImportDeclaration") && parsed.has("ScopedIdentifier/Identifier", "java"))
        ? "java"
        : undefined,
  },
  {
    parser: python,
    recognise: (parsed) =>
      parsed.has("CallExpression/VariableName", "input", "print", "open") ||
      parsed.has("ImportStatement") ||
      parsed.has("FunctionDefinition")
        ? "python"
        : undefined,
  },
  {
    parser: javascript,
    recognise: (parsed) =>
      parsed.has("CallExpression/VariableName", "require") ||
      parsed.has("MemberExpression/VariableName", "console", "process")
        ? "javascript"
        : undefined,
  },
  {
    parser: cpp,
    recognise(parsed) {
      const isC =
        parsed.has("PreprocDirective/#include") ||
        parsed.has("FunctionDeclarator/Identifier", "main");
      if (usesCpp(parsed))
        return isC || parsed.has("UsingDeclaration/namespace") ? "cpp" : undefined;
      return isC ? "c" : undefined;
    },
  },
];

export function guessLanguage(source: string): Language | undefined {
  const text = `${source.slice(0, MOST_READ)}\n`;
  const [best] = RECOGNISERS.flatMap(({ parser, recognise }) => {
    const parsed = new Parsed(parser.parse(text), text);
    const language = recognise(parsed);
    return language ? { language, errors: parsed.errors } : [];
  }).sort((one, other) => one.errors - other.errors);
  if (best?.errors === 0) return best.language;

  const asC = new Parsed(cpp.parse(text), text);
  const isOther = !asC.has("PreprocDirective/#include") && asC.hasNeighbours(OTHERS);
  return isOther && best?.language !== "java" ? "other" : best?.language;
}
