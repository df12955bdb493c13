// window.nimbell.check(): the checker for scripts, which leaves the panel and its code alone.

import { type Code, isLanguage, LANGUAGES, runtimeOf, TOOLCHAINS } from "../../languages/list.ts";
import type { CheckResult } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { openFolder, withChecker } from "../problems/reading.ts";
import { check, hasTrailDue, type Problem } from "./jobs.ts";

type Contents = string | BufferSource | Blob;
type Files = Record<string, Contents> | Map<string, Contents>;

export interface CheckRequest extends Code {
  /** An id or a problem number. */
  game?: string | number;
  /** A problem's files by their paths, in place of a game. */
  files?: Files;
  signal?: AbortSignal;
}

/** The fields of the command's JSON. */
export type PublicResult = Omit<
  CheckResult,
  "title" | "summary" | "mistakeTitle" | "score" | "trail"
> & { trail: { line: number; text: string }[] };

function gameNamed(app: App, game: CheckRequest["game"]): Problem {
  const problem = app.problems.find(({ id, number }) =>
    [id, String(number)].includes(String(game)),
  );
  if (!problem)
    throw new TypeError(`game must be one of ${app.problems.map(({ id }) => id).join(", ")}`);
  return { problem: problem.id, variant: "" };
}

async function problemOf(app: App, files: Files): Promise<Problem> {
  const brought = (files instanceof Map ? [...files] : Object.entries(files)).map(
    ([path, contents]) => ({
      path,
      file: new Blob([Array.isArray(contents) ? Uint8Array.from(contents) : contents]),
    }),
  );
  const folder = await withChecker(async (checker) => checker.read(brought, false));
  const open = folder && "files" in folder ? await openFolder(app, folder) : folder;
  if (!open || "refusal" in open) throw new TypeError(open?.refusal[app.language]);
  return open;
}

export async function checkForScript(app: App, request: CheckRequest): Promise<PublicResult> {
  const { game, files, language, source, signal } = request;
  if (files && game !== undefined) throw new TypeError("give game or files, and not both");
  const problem = files ? await problemOf(app, files) : gameNamed(app, game);
  const runtime = isLanguage(language) && runtimeOf(request);
  if (!runtime) {
    const runnable = LANGUAGES.filter((id) => TOOLCHAINS[id].runtime);
    throw new TypeError(`language must be one of ${runnable.join(", ")}`);
  }
  if (typeof source !== "string") throw new TypeError("source must be a string");

  const report = await check(
    problem,
    { runtime, language, source },
    { signal, wantsRecording: hasTrailDue },
  );
  const { title, summary, mistakeTitle, score, ...result } = report[app.language];
  return { ...result, trail: result.trail.map(({ line, text }) => ({ line, text })) };
}
