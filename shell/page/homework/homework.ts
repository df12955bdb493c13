// What homework is. docs/links.md has its stored forms.
import type { Exercise, Translated } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";

export const MOST_PROBLEMS = 30;

/** The titles are those of a problem that is a folder, and otherwise empty. */
export type SetProblem = Exercise & Translated<string>;

export interface Homework {
  /** It may be empty. */
  title: string;
  /** No problem is there twice, whatever its rules. */
  problems: SetProblem[];
}

export interface StoredHomework extends Homework {
  version: 1;
  /** When it was last opened. */
  time: number;
  /** Only a table of marks has one. */
  seed?: number;
}

export function isStoredHomework(value: unknown): value is StoredHomework {
  const { version, title, problems } = Object(value);
  const isProblem = ({ problem, variant, en, ko }: SetProblem) =>
    [problem, variant, en, ko].every((text) => typeof text === "string");
  return (
    version === 1 &&
    typeof title === "string" &&
    Array.isArray(problems) &&
    problems.map(Object).every(isProblem)
  );
}

/** A game's id, or rules/ID/VARIANT under rules of one's own. */
export function exerciseId({ problem, variant }: Exercise): string {
  return variant ? `rules/${problem}/${variant}` : problem;
}

export function nameOf(app: App, problem: SetProblem): string {
  return problem[app.language] || app.titleOf(exerciseId(problem));
}

export function titleOf(app: App, { title, problems }: Homework): string {
  const [only, other] = problems;
  return title || (only && !other ? nameOf(app, only) : app.say("homework"));
}

/** As typed by a student or a teacher, whose spellings of one name must come out the same. */
export function tidyName(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** FNV-1a. It only tells texts apart, and keeps nothing secret. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** The same in every browser, so a hand-in finds its table. */
export function idOf({ title, problems }: Homework): string {
  return hashOf(
    [title, ...problems.flatMap(({ problem, variant }) => [problem, variant])].join("\n"),
  );
}

export function includes({ problems }: Homework, { problem, variant }: Exercise): boolean {
  return problems.some((each) => each.problem === problem && each.variant === variant);
}
