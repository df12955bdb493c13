// Shows what a job found. A program's output only ever goes in as text.
import type { Finding, Mark } from "../../sandbox/protocol.ts";
import type { Code } from "../../toolchains/list.ts";
import type { Runtime } from "../../toolchains/toolchain.ts";
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import { hint } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import { compareWith, mistakesShown } from "../mistakes.ts";
import type { Report } from "./jobs.ts";

/** Longer text is slow to lay out, and nobody reads it. */
const LONGEST_SHOWN = 20_000;
const LONGEST_QUOTED = 200;

export interface Reported {
  report: Report;
  code: Code;
  runtime: Runtime;
}

export type Tone = "good" | "bad" | "plain";

export function card(tone: Tone, headline: string, ...rest: Node[]): HTMLElement {
  const title = make("p", { id: "verdict" }, headline);
  return make("div", { className: `verdict ${tone}` }, title, ...rest);
}

function figure(app: App, id: string, caption: string, text: string): HTMLElement {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  const body = make("pre", { id, tabIndex: 0 }, shown || app.say("nothing"));
  return make("figure", {}, make("figcaption", {}, caption), body);
}

function waysToTheReplay(app: App, { link, step, mistake }: Finding): HTMLElement[] {
  if (!link) return [];
  const open = () => {
    byId("checker", HTMLDialogElement).close();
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
  if (hasStep && !mistake?.includes("+"))
    buttons.push(
      make("button", { id: "check-compare", onclick: compare }, app.say("compare_games")),
    );
  return [make("div", { className: "actions" }, ...buttons)];
}

/** The lines to underline in the editor. */
export function marksIn({ marks, line, diagnosis, caveats }: Finding): Mark[] {
  if (marks.length > 0 || line === null) return marks;
  return [{ line, message: diagnosis[0] ?? caveats[0] ?? "" }];
}

/** The verdict has the cause of a failed run already, so its button quotes the line instead. */
function waysToLines(
  app: App,
  { marks, line }: Finding,
  source: string,
  goTo: (line: number) => void,
): HTMLElement[] {
  const button = (at: number, words: Node | string) => {
    const place = make("b", {}, app.say("at_line", at));
    return make("button", { className: "choice mark", onclick: () => goTo(at) }, place, " ", words);
  };
  if (marks.length > 0 || line === null)
    return marks.map((mark) => button(mark.line, mark.message));
  const text = source.split("\n")[line - 1]?.trim().slice(0, LONGEST_QUOTED) ?? "";
  return [button(line, make("code", {}, text))];
}

export function reportParts(
  app: App,
  { report, code, runtime }: Reported,
  goTo: (line: number) => void,
): HTMLElement[] {
  const finding = report[app.language];
  const { verdict, message, diagnosis, caveats, input, expected, actual, log, limits } = finding;
  const tone = verdict === "pass" ? "good" : verdict === "inconclusive" ? "plain" : "bad";
  // A run that the browser cut short has no output to set beside the answer.
  const answer = verdict === "inconclusive" && !actual ? null : expected;
  const advice = verdict === "compile_error" && runtime.compileAdvice;
  const figures = [
    input && figure(app, "check-input", app.say("counterexample"), input.trimEnd()),
    answer && figure(app, "check-expected", app.say("expected"), answer),
    answer && figure(app, "check-actual", app.say("actual"), actual ?? ""),
  ].filter((part) => part instanceof HTMLElement);
  return [
    card(tone, message, ...diagnosis.map((line) => make("p", {}, line))),
    ...(advice ? [hint(app.say(advice))] : []),
    ...caveats.map((line) => make("p", { className: "caveat" }, line)),
    ...waysToLines(app, finding, code.source, goTo),
    ...(figures.length > 0 ? [make("div", { className: "figures" }, ...figures)] : []),
    ...waysToTheReplay(app, finding),
    ...(log ? [figure(app, "check-log", app.say("log"), log)] : []),
    ...(limits.length > 0 ? [hint(limits.join(" "))] : []),
  ];
}
