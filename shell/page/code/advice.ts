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

/** `limits` are those that the result on show was held to. */
export function showAdvice(app: CodeApp, code: Code, limits: string[]): void {
  setText(byId("check-intro"), introFor(app, code));
  void showSize(app, code);

  if (byId("differences").hidden === canRun(code))
    byId("by-command", HTMLDetailsElement).open = !canRun(code);
  byId("differences").hidden = !canRun(code);
  const runtime = runtimeOf(code);
  const notes = [
    ...limits,
    runtime ? app.say(runtime.differences) : "",
    app.say(app.opened ? "no_proof_of_folder" : "no_proof"),
  ];
  setText(byId("differences-text"), notes.join(" "));

  const command = app.opened
    ? commandFor("problem.zip", null, code)
    : commandFor(app.summary.problem, app.ownRules, code);
  setText(byId("command"), command);
  setText(byId("tests-hint"), app.say(app.opened ? "tests_hint_of_folder" : "tests_hint"));
  byId("save-code").hidden = TOOLCHAINS[code.language].file === null;
  byId("by-tests").hidden = !manifest;
  for (const [id, loop] of Object.entries(LOOPS)) setText(byId(id), loop);
}
