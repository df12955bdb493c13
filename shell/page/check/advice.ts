// What the panel says before anything runs: the download's size, how a language differs from the
// judge's, and the command that does the same job.
import type { App } from "../app.ts";
import { byId, setText } from "../dom.ts";
import { type Code, isRunnable, LANGUAGES, RUNTIMES } from "./languages.ts";
import { bytesToDownload, manifest } from "./tools.ts";

export function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1e6);
}

export function canRun(code: Code): boolean {
  return manifest !== null && isRunnable(code);
}

/** It holds none of the user's text, so it is safe to paste into a shell. */
function commandFor(game: string, { language }: Code): string {
  const line = `nimbell check ${game} ${LANGUAGES[language].file ?? "-- ./program"}`;
  return manifest ? line : `${line}\nnimbell tests ${game} --out tests`;
}

function introFor(app: App, code: Code): string {
  if (!manifest) return app.say("tools_absent");
  return isRunnable(code) ? app.say("check_intro") : app.say("language_absent");
}

let latest = 0;

async function showSize(app: App, code: Code): Promise<void> {
  const asked = ++latest;
  const bytes = isRunnable(code) ? await bytesToDownload(RUNTIMES[code.language].tools) : 0;
  if (asked !== latest) return;
  setText(byId("check-size"), bytes > 0 ? app.say("will_download", megabytes(bytes)) : "");
}

export function showAdvice(app: App, code: Code): void {
  setText(byId("check-intro"), introFor(app, code));
  void showSize(app, code);

  if (byId("differences").hidden === canRun(code))
    byId("by-command", HTMLDetailsElement).open = !canRun(code);
  byId("differences").hidden = !canRun(code);
  const differences =
    code.language === "python" ? app.say("differences_python") : app.say("differences_c");
  setText(byId("differences-text"), differences);

  setText(byId("command"), commandFor(app.summary.game, code));
  byId("save-code").hidden = LANGUAGES[code.language].file === null;
  byId("save-tests").hidden = !manifest;
}
