// Shows what a job found: the verdict, the input with the two outputs, and then the cause.
import { type CheckResult, translated } from "../../sandbox/protocol.ts";
import { hint } from "../dialogs.ts";
import { make } from "../dom.ts";
import { block, inputBlock, outputBlock, row } from "./blocks.ts";
import type { Report } from "./jobs.ts";
import { nextSteps, type Ways, waysToTheReplay } from "./next-steps.ts";
import { type Claim, hasFailed, type Reported, type Result } from "./result.ts";
import { trailParts } from "./trail.ts";
import type { CodeApp } from "./words.ts";

const LONGEST_QUOTED = 200;

function heading(tone: "good" | "bad" | "plain" | "notice", title: string, summary = "") {
  const verdict = make("h2", { id: "verdict", className: tone }, title);
  return make("hgroup", {}, verdict, make("p", { id: "summary", className: "hint" }, summary));
}

function headingOf(app: CodeApp, { report, samples }: Reported): HTMLElement {
  const { verdict, title, summary } = report[app.language];
  const tone = verdict === "pass" ? "good" : hasFailed(report) ? "bad" : "plain";
  if (!samples) return heading(tone, title, summary);
  if (tone === "good") return heading(tone, app.say("samples_right"), app.say("samples_are_few"));
  return heading(tone, title, `${app.say("on_sample", samples.indexOf(report) + 1)}: ${summary}`);
}

function comparison(app: CodeApp, caption: string, report: Report, whole?: string) {
  const { verdict, input, expected, actual } = report[app.language];
  if (input === null) return [];
  const given = inputBlock(app, caption, whole ?? input);
  // A run that the browser cut short has no output to set beside the answer.
  if (verdict === "inconclusive" && !actual) return [row(given)];
  const unmarked = block("actual", app.say("actual"), actual ?? "");
  if (expected === null) return [row(given, unmarked)];
  const answer = block(
    "expected",
    app.say(report.hasSeveralAnswers ? "one_answer" : "expected"),
    expected,
  );
  // An output may differ from the answer and be right.
  const isMarked = !report.hasSeveralAnswers && verdict !== "pass";
  return [row(given, answer, isMarked ? outputBlock(app, actual ?? "", expected) : unmarked)];
}

function comparisons(app: CodeApp, { report, input, samples }: Reported): HTMLElement[] {
  if (!samples) return comparison(app, app.say("input"), report, input?.text);
  return samples.flatMap((sample, index) =>
    comparison(app, app.say("sample_input", index + 1), sample),
  );
}

/** The cause has been said already, so the button for its line quotes that instead. */
function waysToLines(app: CodeApp, { report, code }: Reported, ways: Ways): HTMLElement[] {
  const { marks, line, trail } = report[app.language];
  const button = (at: number, words: Node | string) => {
    const place = make("b", {}, app.say("at_line", `${at}`));
    const onclick = () => ways.goToLine(at);
    return make("button", { className: "choice mark", onclick }, place, " ", words);
  };
  if (marks.length > 0 || line === null || trail.some((step) => step.line === line))
    return marks.map((mark) => button(mark.line, mark.message));
  const text = code.source.split("\n")[line - 1]?.trim().slice(0, LONGEST_QUOTED) ?? "";
  return [button(line, make("code", {}, text))];
}

function cause(app: CodeApp, reported: Reported, ways: Ways): HTMLElement[] {
  const { report, runtime } = reported;
  const { diagnosis, marks } = report[app.language];
  const advice = marks.length > 0 && runtime.compileAdvice;
  const parts = [
    ...diagnosis.map((sentence) => make("p", {}, sentence)),
    ...waysToLines(app, reported, ways),
    ...(advice ? [hint(app.say(advice))] : []),
  ];
  const title = hasFailed(report) ? [make("h3", {}, app.say("cause"))] : [];
  return parts.length > 0 ? [make("section", { id: "cause" }, ...title, ...parts)] : [];
}

/** A mark says where they differ, as well as a colour. */
function firstSizes(app: CodeApp, { sizes }: CheckResult): HTMLElement[] {
  if (sizes.length === 0) return [];
  const cells = sizes.map(({ input, expected, actual, right }) =>
    make(
      "li",
      {},
      make("b", {}, input),
      make("span", {}, expected),
      make(right ? "span" : "mark", {}, actual || "–"),
    ),
  );
  const key = hint(["N", app.say("expected"), app.say("actual")].join(" / "));
  return [
    make(
      "section",
      { id: "sizes" },
      make("h3", {}, app.say("first_sizes")),
      key,
      make("ol", {}, ...cells),
    ),
  ];
}

function beforeSubmit(app: CodeApp, { before_submit: changes }: CheckResult): HTMLElement[] {
  if (changes.length === 0) return [];
  const list = make("ul", {}, ...changes.map((change) => make("li", {}, change)));
  const title = make("b", {}, app.say("before_submit"));
  return [make("div", { id: "before-submit", className: "caveat" }, title, list)];
}

function reportParts(app: CodeApp, reported: Reported, ways: Ways): HTMLElement[] {
  const result = reported.report[app.language];
  const { reason, caveats, log } = result;
  const replays = waysToTheReplay(app, reported);
  const notes = caveats.map((line) => make("p", { className: "caveat" }, line));
  return [
    headingOf(app, reported),
    // That an input is beyond the judge's bounds changes what the rest means.
    ...(reported.input ? notes : []),
    ...comparisons(app, reported),
    ...(reason ? [make("p", { id: "right-because" }, `${reason} `, ...replays)] : []),
    ...cause(app, reported, ways),
    ...trailParts(app, result, ways),
    ...firstSizes(app, result),
    ...(reported.input ? [] : notes),
    ...beforeSubmit(app, result),
    make(
      "div",
      { className: "actions" },
      ...nextSteps(app, reported, ways),
      ...(reason ? [] : replays),
    ),
    ...(log ? [block("log", app.say("log"), log)] : []),
  ];
}

function claimParts(app: CodeApp, { claimed }: Claim, ways: Ways): HTMLElement[] {
  const run = { id: "run-claimed", className: "solid", onclick: () => ways.runOn(claimed) };
  return [
    heading("plain", app.say("said_to_fail"), app.say("said_by_sender")),
    row(
      inputBlock(app, app.say("input"), claimed.text),
      ...(claimed.fragment ? [block("expected", app.say("expected"), claimed.answer)] : []),
    ),
    make("div", { className: "actions" }, make("button", run, app.say("try_input"))),
  ];
}

/** My input would tell the answer to any input, and the first sizes would show their pattern. */
function withoutAnswers(reported: Reported): Reported {
  const { report, input, samples } = reported;
  if (samples) return reported;
  const ofInput = input ? { expected: null, reason: null } : {};
  const hidden = translated((language) => ({ ...report[language], sizes: [], ...ofInput }));
  return { ...reported, report: { ...report, ...hidden } };
}

export function partsOf(app: CodeApp, result: Result, ways: Ways): HTMLElement[] {
  if ("report" in result)
    return reportParts(app, ways.hidesAnswers ? withoutAnswers(result) : result, ways);
  if ("claimed" in result) return claimParts(app, result, ways);
  const notice = heading("notice", app.say(result.phrase), result.cause);
  if (!result.retry) return [notice];
  const retry = make("button", { id: "check-retry", onclick: result.retry }, app.say("retry"));
  return [notice, make("div", { className: "actions" }, retry)];
}
