// Works around the errors that Clang gives and the judge's GCC would not. A source is changed only
// at a place that the compiler has named, and keeps its lines.
import MagicString from "magic-string";
import type { SourceFix } from "../../sandbox/protocol.ts";
import type { Plan } from "./binary.ts";
import { type CompileError, isInSource, type Place, subjectOf } from "./diagnostics.ts";
import { isFreeOnTheJudge } from "./gcc.ts";

const isInLibrary = ({ file }: Place) => file.startsWith("/usr/include/");

/** The library's header that has the name too, if the judge would let the program keep it. */
export function clashingHeader(error: CompileError, headers: string[]): string | undefined {
  const { message, places } = error;
  const clashes =
    (message.startsWith("reference to '") && message.endsWith("' is ambiguous")) ||
    (message.startsWith("redefinition of '") && message.endsWith("as different kind of symbol"));
  const header = clashes ? places.find(isInLibrary)?.file : undefined;
  return header && isFreeOnTheJudge(subjectOf(error), header, headers) ? header : undefined;
}

class Draft {
  readonly plan: Plan;
  readonly #insertions = new Map<number, string>();

  constructor(plan: Plan) {
    this.plan = structuredClone(plan);
  }

  note(kind: SourceFix["kind"], name = ""): void {
    if (!this.plan.fixes.some((made) => made.kind === kind && made.name === name))
      this.plan.fixes.push({ kind, name });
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
    if (at !== undefined) this.#insertions.set(at, prefix);
    return at !== undefined;
  }

  finished(): Plan {
    const source = new MagicString(this.plan.source);
    for (const [at, text] of this.#insertions) source.appendLeft(at, text);
    return { ...this.plan, source: source.toString() };
  }
}

function offsetOf({ line, column }: Place, source: string): number {
  const lines = source.split("\n", line);
  const bytes = new TextEncoder().encode(lines.pop()).subarray(0, column - 1);
  return [...lines, new TextDecoder().decode(bytes)].join("\n").length;
}

/** Gives whether the error could be fixed. */
function fix(draft: Draft, error: CompileError, headers: string[]): boolean {
  const { plan } = draft;
  const { message, places } = error;
  const name = subjectOf(error);

  if (
    message.startsWith("a type specifier is required") &&
    draft.prefix("main", places, "signed ")
  ) {
    draft.note("mainTyped");
    return true;
  }
  if (
    message.endsWith("undefined symbol: gets") ||
    message.includes("undeclared identifier 'gets'")
  ) {
    if (plan.dialect === "cpp") draft.note("getsSupplied");
    plan.suppliesGets = true;
    return true;
  }
  if (plan.dialect === "c" && message.startsWith("redefinition of") && !places.some(isInLibrary)) {
    if (plan.notBuiltIn.includes(name)) return false;
    plan.notBuiltIn.push(name);
    return true;
  }
  const header = clashingHeader(error, headers);
  if (!header) return false;
  if (message.startsWith("reference")) {
    if (!draft.prefix(name, places, "::")) return false;
  } else if (!plan.hidden.some((hidden) => hidden.name === name)) {
    plan.hidden.push({ name, header });
  }
  draft.note("ownNameChosen", name);
  return true;
}

/** Nothing if none of the errors can be fixed. `headers` are those that the source includes. */
export function withFixes(plan: Plan, errors: CompileError[], headers: string[]): Plan | undefined {
  const draft = new Draft(plan);
  const successes = errors.map((error) => fix(draft, error, headers));
  return successes.includes(true) ? draft.finished() : undefined;
}
