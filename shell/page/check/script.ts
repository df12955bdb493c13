// window.nimbell.check(): the checker for scripts, which leaves the panel and its code alone.
import type { Finding } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { check } from "./jobs.ts";
import { isRunnable, RUNTIMES, type Runnable } from "./languages.ts";

export interface CheckRequest extends Runnable {
  /** An id or a problem number. */
  game: string | number;
  signal?: AbortSignal;
}

export async function checkForScript(app: App, request: CheckRequest): Promise<Finding> {
  const { game, language, source, signal } = request;
  const { games } = app.words;
  const found = games.find(({ id, problem }) => [id, String(problem)].includes(String(game)));
  if (!found) throw new TypeError(`game must be one of ${games.map(({ id }) => id).join(", ")}`);
  if (!isRunnable({ language, source }))
    throw new TypeError(`language must be one of ${Object.keys(RUNTIMES).join(", ")}`);
  if (typeof source !== "string") throw new TypeError("source must be a string");

  const { outcome } = await check(found.id, { language, source }, { signal });
  return outcome[app.words.language];
}
