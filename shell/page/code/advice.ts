// What the panel says before anything runs: the download's size, how a language differs from the
// judge's, and how to do the same job on one's own computer.
import { type Code, runtimeOf, TOOLCHAINS } from "../../languages/list.ts";
import { bytesToDownload, manifest, toolsFor } from "../../sandbox/tools.ts";
import { byId, setText } from "../dom.ts";
import type { OwnRulesWords } from "../wasm.ts";
import type { CodeApp } from "./words.ts";

export function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1e6);
}

export function canRun(code: Code): boolean {
  return manifest !== null && runtimeOf(code) !== undefined;
}

/** It holds none of the user's text, so it is safe to paste into a shell. */
function commandFor(id: string, ownRules: OwnRulesWords | null, { language }: Code): string {
  const problem = id + (ownRules ? ` --moves ${ownRules.variant}` : "");
  const line = `nimbell check ${problem} ${TOOLCHAINS[language].file ?? "-- ./program"}`;
  return manifest ? line : `${line}\nnimbell tests ${problem} --out tests`;
}

/** Each names the downloaded tests on which ./program is wrong. */
const LOOPS = {
  "loop-sh": `for t in *.in; do
  [ "$(./program < $t)" = "$(cat \${t%in}out)" ] ||
    echo $t
done`,
  "loop-powershell": `foreach ($t in dir *.in) {
  $right = gc "$($t.BaseName).out"
  if ("$(gc $t | ./program)" -cne $right) { $t.Name }
}`,
};

function introFor(app: CodeApp, code: Code): string {
  if (!manifest) return app.say("tools_absent");
  return app.say(runtimeOf(code) ? "check_intro" : "language_absent");
}

let latest = 0;

async function showSize(app: CodeApp, code: Code): Promise<void> {
  const asked = ++latest;
  const runtime = runtimeOf(code);
  const bytes = runtime ? await bytesToDownload(toolsFor(runtime)) : 0;
  if (asked !== latest) return;
  setText(byId("check-size"), bytes > 0 ? app.say("will_download", megabytes(bytes)) : "");
}

export function showAdvice(app: CodeApp, code: Code): void {
  setText(byId("check-intro"), introFor(app, code));
  const { ownRules } = app;
  // A student may come here straight from a teacher's link.
  setText(
    byId("check-rules"),
    ownRules ? `${app.say("own_rules")}: ${ownRules.rules} ${ownRules.format}` : "",
  );
  void showSize(app, code);

  if (byId("differences").hidden === canRun(code))
    byId("by-command", HTMLDetailsElement).open = !canRun(code);
  byId("differences").hidden = !canRun(code);
  const runtime = runtimeOf(code);
  setText(byId("differences-text"), runtime ? app.say(runtime.differences) : "");

  setText(byId("command"), commandFor(app.summary.problem, ownRules, code));
  byId("save-code").hidden = TOOLCHAINS[code.language].file === null;
  byId("by-tests").hidden = !manifest;
  for (const [id, loop] of Object.entries(LOOPS)) setText(byId(id), loop);
}
