// Works around the errors that Clang gives and the judge's GCC would not. A source is changed only
// at a place that the compiler has named, and keeps its lines.
import MagicString from "magic-string";
import type { SourceFix } from "../../sandbox/protocol.ts";
import type { Plan } from "./binary.ts";
import {
  type Diagnostic,
  isInSource,
  lacksMain,
  offsetOf,
  type Place,
  subjectOf,
} from "./diagnostics.ts";
import { NEWER_NAMES } from "./gcc.ts";
import { tokensOf } from "./survey.ts";

const isInLibrary = ({ file }: Place) => file.startsWith("/usr/include/");

/** Whether a name of the program's clashes with one that only a newer C++ has. */
export function clashesWithNewerName(error: Diagnostic): boolean {
  const { message, places } = error;
  const isAmbiguous = message.startsWith("reference to '") && message.endsWith("' is ambiguous");
  return isAmbiguous && places.some(isInLibrary) && NEWER_NAMES.includes(subjectOf(error));
}

/** The grammar would take `int table[n]{}` for a function. */
const CLEARED_ARRAY =
  /\b(\w+)\s*\[[^;,={}]*\](\s*=?\s*\{(?:[\s{},0]|false|NULL|nullptr|'\\0')*\})(?=\s*[,;])/g;

class Draft {
  readonly plan: Plan;
  /** By offset: how many characters to replace there, and with what. */
  readonly #edits = new Map<number, [length: number, text: string]>();

  constructor(plan: Plan) {
    this.plan = structuredClone(plan);
  }

  note(kind: SourceFix["kind"], name = ""): void {
    if (!this.plan.fixes.some((made) => made.kind === kind && made.name === name))
      this.plan.fixes.push({ kind, name, line: null });
  }

  /** Gives whether the flag is new. */
  addFlag(flag: string): boolean {
    return !this.plan.fixingFlags.includes(flag) && this.plan.fixingFlags.push(flag) > 0;
  }

  /**
   * Puts a prefix before the word, and gives whether the word was found. For an error inside a
   * macro, the word is at the place of one of the notes.
   */
  prefix(word: string, places: Place[], prefix: string): boolean {
    const { source } = this.plan;
    const at = places
      .filter(isInSource)
      .map((place) => offsetOf(place, source))
      .find((offset) => source.startsWith(word, offset) && !source.endsWith(prefix, offset));
    if (at !== undefined) this.#edits.set(at, [word.length, prefix + word]);
    return at !== undefined;
  }

  /**
   * Clang gives an array of a variable length no initial values. Where those are all zeros, this
   * clears the array in a second declarator instead. It gives whether it did.
   */
  clearArray([place]: Place[]): boolean {
    if (!place || !isInSource(place)) return false;
    const { source, dialect } = this.plan;
    const at = offsetOf(place, source);
    const found = [...source.matchAll(CLEARED_ARRAY)].find(
      ({ 0: text, index }) => index <= at && at < index + text.length,
    );
    if (!found) return false;

    const [text, name, values = ""] = found;
    const isPlain = dialect === "c" ? "1" : `__has_trivial_destructor(__typeof__(${name}))`;
    const clearing = `${isPlain} && __builtin_memset(${name}, 0, sizeof ${name})`;
    const added = `, *__${name}_cleared = (${clearing}, (__typeof__(__${name}_cleared))0)`;
    const start = found.index + text.length - values.length;
    this.#edits.set(start, [values.length, added + values.replace(/./g, "")]);
    return true;
  }

  /** Gives whether there was a `void main` to make an `int main`. */
  retypeMain(): boolean {
    const tokens = tokensOf(this.plan.source);
    const types = tokens.filter(
      ({ text }, at) => text === "void" && tokens[at + 1]?.text === "main",
    );
    for (const { from, text } of types) this.#edits.set(from, [text.length, "int"]);
    return types.length > 0;
  }

  /** Gives main the two parameters that the linker wants. Any others become its variables. */
  completeMain(): boolean {
    const found = /(\bmain\s*\()([^()]+)(\)\s*\{)/.exec(this.plan.source);
    if (!found) return false;
    const [whole, name, list = "", opening] = found;
    const [count, ...others] = list
      .split(",")
      .map((each) => (/^\s*\w+\s*$/.test(each) ? `int ${each}` : each));
    const words = others[0]?.includes("*") ? others.shift() : "char** __words";
    const variables = others.map((each) => `${each.replace("[]", "[1]")} = {0};`).join("");
    const completed = `${name}${count},${words}${opening}${variables}`;
    this.#edits.set(found.index, [whole.length, completed]);
    return completed !== whole;
  }

  finished(): Plan {
    const source = new MagicString(this.plan.source);
    for (const [at, [length, text]] of this.#edits) source.update(at, at + length, text);
    return { ...this.plan, source: source.toString() };
  }
}

/** Gives whether the error could be fixed. */
function fix(draft: Draft, error: Diagnostic): boolean {
  const { plan } = draft;
  const { message, places } = error;
  const name = subjectOf(error);

  if (
    (message.startsWith("a type specifier is required") &&
      draft.prefix("main", places, "signed ")) ||
    (lacksMain(error) && draft.retypeMain())
  ) {
    draft.note("mainTyped");
    return true;
  }
  if (lacksMain(error)) return draft.completeMain();
  if (message.startsWith("variable-sized object may not")) return draft.clearArray(places);
  if (message.includes("undeclared identifier 'gets'")) {
    draft.note("getsSupplied");
    return draft.addFlag("-includegets.h");
  }
  // C lets a program call qsort() undeclared, but WebAssembly must know its types.
  if (plan.dialect === "c" && message.startsWith("function signature mismatch"))
    return draft.addFlag("-includeusual.h");
  // Clang knows some functions without any header, where GCC only warns.
  if (plan.dialect === "c" && message.startsWith("redefinition of") && !places.some(isInLibrary))
    return draft.addFlag(`-fno-builtin-${name}`);
  // A global such as `read` has the name of a function that the library calls.
  const [, global] = /^symbol type mismatch: (\w+)/.exec(message) ?? [];
  if (global) return draft.addFlag(`-D${global}=${global}_`);
  if (!clashesWithNewerName(error) || !draft.prefix(name, places, "::")) return false;
  draft.note("olderStandard", name);
  return true;
}

/** Nothing if none of the errors can be fixed. */
export function withFixes(plan: Plan, errors: Diagnostic[]): Plan | undefined {
  const draft = new Draft(plan);
  const successes = errors.map((error) => fix(draft, error));
  return successes.includes(true) ? draft.finished() : undefined;
}
