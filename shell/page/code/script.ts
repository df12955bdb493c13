// window.nimbell.check(): the checker for scripts, which leaves the panel and its code alone.

import { type Code, isLanguage, LANGUAGES, runtimeOf, TOOLCHAINS } from "../../languages/list.ts";
import type { CheckResult } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { check, lacksLine } from "./jobs.ts";

export interface CheckRequest extends Code {
  /** An id or a problem number. */
  game: string | number;
  signal?: AbortSignal;
}

/** The fields of the command's JSON. */
export type PublicResult = Omit<CheckResult, "title" | "summary" | "mistakeTitle" | "score">;

export async function checkForScript(app: App, request: CheckRequest): Promise<PublicResult> {
  const { game, language, source, signal } = request;
  const problem = app.problems.find(({ id, number }) =>
    [id, String(number)].includes(String(game)),
  );
  if (!problem)
    throw new TypeError(`game must be one of ${app.problems.map(({ id }) => id).join(", ")}`);
  const runtime = isLanguage(language) && runtimeOf(request);
  if (!runtime) {
    const runnable = LANGUAGES.filter((id) => TOOLCHAINS[id].runtime);
    throw new TypeError(`language must be one of ${runnable.join(", ")}`);
  }
  if (typeof source !== "string") throw new TypeError("source must be a string");

  const report = await check(
    { problem: problem.id, variant: "" },
    { runtime, language, source },
    { signal, wantsRecording: lacksLine },
  );
  const { title, summary, mistakeTitle, score, ...result } = report[app.language];
  return result;
}
