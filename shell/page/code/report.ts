// Shows what a job found. A program's output only ever goes in as text.

import type { Code } from "../../languages/list.ts";
import type { Runtime } from "../../languages/toolchain.ts";
import type { CheckResult, Mark } from "../../sandbox/protocol.ts";
import { utf8 } from "../../utf8.ts";
import { hint } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import { goTo } from "../place.ts";
import { compareWith, mistakesShown } from "../play/mistakes.ts";
import { lacksLine, type Report } from "./jobs.ts";
import type { CodeApp, CodePhrase } from "./words.ts";

/** Longer text is slow to lay out, and nobody reads it. */
const LONGEST_SHOWN = 20_000;
const LONGEST_QUOTED = 200;
const LONGEST_INLINE = 48;

export interface Reported {
  report: Report;
  code: Code;
  runtime: Runtime;
}

/** A message in the place of a report, such as why there is none. */
interface Notice {
  phrase: CodePhrase;
  cause?: string;
  input?: string;
  retry?(): void;
}

export type Result = (Reported | Notice) & {
  /** Set where it is about the input, and so lasts only until that changes. */
  revision?: number;
};

export type Tone = "good" | "bad" | "plain";

export function card(tone: Tone, headline: string, ...rest: Node[]): HTMLElement {
  const title = make("p", { id: "verdict" }, headline);
  return make("div", { className: `verdict ${tone}` }, title, ...rest);
}

export function figure(id: string, caption: string, text: string): HTMLElement {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  const body = make("pre", { id, tabIndex: 0 }, shown);
  return make("figure", {}, make("figcaption", {}, caption), body);
}

/** A short text goes on one line, with a stroke for each line end. It is copied as it is. */
function inline(id: string, caption: string, text: string): HTMLElement {
  const rows = text.split(/(?=\n)/).map((row) => make("span", {}, row));
  return make(
    "p",
    {},
    make("span", { className: "hint" }, caption),
    " ",
    make("code", { id }, ...rows),
  );
}

/** The input and the two outputs. They go inside the verdict's card if all are short. */
function figuresFor(
  app: CodeApp,
  { verdict, input, expected, actual }: CheckResult,
  { recordedRun }: Report,
) {
  // A run that the browser cut short has no output to set beside the answer.
  const answer = verdict === "inconclusive" && !actual ? null : expected;
  const shown = [
    input ? ["check-input", app.say("counterexample"), input.trimEnd()] : [],
    !input && recordedRun
      ? ["check-input", app.say("stepping_on"), recordedRun.input.trimEnd()]
      : [],
    answer ? ["check-expected", app.say("expected"), answer] : [],
    answer ? ["check-actual", app.say("actual"), actual || app.say("nothing")] : [],
  ].filter((parts) => parts.length > 0) as [id: string, caption: string, text: string][];
  if (shown.every(([, , text]) => text.length <= LONGEST_INLINE))
    return {
      inside: [make("div", { className: "brief" }, ...shown.map((parts) => inline(...parts)))],
      below: [],
    };
  return {
    inside: [],
    below: [make("div", { className: "figures" }, ...shown.map((parts) => figure(...parts)))],
  };
}

function waysToTheReplay(app: CodeApp, { link, step, mistake }: CheckResult): HTMLElement[] {
  if (!link) return [];
  const open = () => {
    goTo(app, "play");
    app.load((workspace) => workspace.openLink(utf8(link)));
    byId("stage").focus();
  };
  const compare = () => {
    open();
    const found = mistakesShown(app).find(({ id }) => id === mistake);
    if (found) compareWith(app, found);
  };
  const hasStep = step !== null;
  const title = hasStep ? app.say("watch_step", step) : app.say("open_input");
  const buttons = [
    make("button", { id: "check-replay", className: "solid", onclick: open }, title),
  ];
  // The stage compares the right game with one mistake at a time.
  if (hasStep && mistake && !mistake.includes("+"))
    buttons.push(
      make("button", { id: "check-compare", onclick: compare }, app.say("compare_games")),
    );
  return [make("div", { className: "actions" }, ...buttons)];
}

/** Whether the report's line is where a finished run first differs from the game's rules. */
export function isDifference({ en: { verdict, line }, recordedRun }: Report): boolean {
  return verdict === "wrong_answer" && line !== null && recordedRun?.hasFinished === true;
}

/** The lines to underline in the editor. */
export function marksIn({ marks, line, diagnosis, caveats }: CheckResult): Mark[] {
  if (marks.length > 0 || line === null) return marks;
  return [{ line, message: diagnosis[0] ?? caveats[0] ?? "" }];
}

/** The verdict has the cause of a failed run already, so its button quotes the line instead. */
function waysToLines(
  app: CodeApp,
  { marks, line }: CheckResult,
  source: string,
  goToLine: (line: number) => void,
): HTMLElement[] {
  const button = (at: number, words: Node | string) => {
    const place = make("b", {}, app.say("at_line", at));
    return make(
      "button",
      { className: "choice mark", onclick: () => goToLine(at) },
      place,
      " ",
      words,
    );
  };
  if (marks.length > 0 || line === null)
    return marks.map((mark) => button(mark.line, mark.message));
  const text = source.split("\n")[line - 1]?.trim().slice(0, LONGEST_QUOTED) ?? "";
  return [button(line, make("code", {}, text))];
}

function beforeSubmit(app: CodeApp, { before_submit: changes }: CheckResult): HTMLElement[] {
  if (changes.length === 0) return [];
  const list = make("ul", {}, ...changes.map((change) => make("li", {}, change)));
  const heading = make("b", {}, app.say("before_submit"));
  return [make("div", { id: "before-submit", className: "caveat" }, heading, list)];
}

export function reportParts(
  app: CodeApp,
  { report, code, runtime }: Reported,
  goToLine: (line: number) => void,
): HTMLElement[] {
  const result = report[app.language];
  const { verdict, message, diagnosis, caveats, log, limits } = result;
  const tone = verdict === "pass" ? "good" : verdict === "inconclusive" ? "plain" : "bad";
  const advice =
    verdict === "compile_error"
      ? runtime.compileAdvice
      : !runtime.records && lacksLine(report) && "no_recording";
  const figures = figuresFor(app, result, report);
  const sentences = diagnosis.map((line, index) =>
    make("p", index === 0 && isDifference(report) ? { id: "difference" } : {}, line),
  );
  return [
    card(tone, message, ...sentences, ...figures.inside),
    ...(advice ? [hint(app.say(advice))] : []),
    ...caveats.map((line) => make("p", { className: "caveat" }, line)),
    ...(isDifference(report) ? [] : waysToLines(app, result, code.source, goToLine)),
    ...figures.below,
    ...waysToTheReplay(app, result),
    ...beforeSubmit(app, result),
    ...(log ? [figure("check-log", app.say("log"), log)] : []),
    ...(limits.length > 0 ? [hint(limits.join(" "))] : []),
  ];
}
