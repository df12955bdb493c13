// The buttons of a result: what a student would do next.

import type { GivenInput, Lead } from "../../../build/wasm/my_code.mjs";
import { utf8 } from "../../utf8.ts";
import { byId, make } from "../dom.ts";
import { goTo } from "../place.ts";
import { compareWith, mistakesShown } from "../play/mistakes.ts";
import type { ProblemWords } from "../wasm.ts";
import type { Pointer } from "./editor.ts";
import type { Reported } from "./result.ts";
import type { CodeApp } from "./words.ts";

/** What those buttons can ask of the panel. */
export interface Ways {
  goToLine(line: number): void;
  stepThrough(traceStep?: number): void;
  pointAt(pointer: Pointer): void;
  leadsFrom(execution: number): Lead[];
  /** How many steps of a trail are shown at first. */
  firstSteps: number;
  runOn(input: GivenInput): void;
  replaceSource(source: string): void;
  showModel(): void;
  /** Whether the code on show is the user's own, and not shared. */
  isOwn: boolean;
  hasModel: boolean;
  hidesAnswers: boolean;
  /** `next` shows the first of its problems that is yet to be passed, if one is. */
  inHomework: { next: (() => void) | undefined } | undefined;
  hasPassed(problem: string): boolean;
}

const ODD_SPACES = /[\u00a0\u2002\u2003\u3000]/g;

function button(id: string, title: string, onclick: () => void, className = ""): HTMLElement {
  return make("button", { id, className, onclick }, title);
}

/** The first after this one in the list that is yet to be passed. */
function nextProblem({ problems, problem }: CodeApp, ways: Ways): ProblemWords | undefined {
  const at = problems.indexOf(problem);
  return [...problems.slice(at + 1), ...problems.slice(0, at)].find(
    ({ id }) => !ways.hasPassed(id),
  );
}

function afterPass(app: CodeApp, ways: Ways): HTMLElement[] {
  if (ways.isOwn && ways.inHomework) {
    const { next } = ways.inHomework;
    const handIn = () => byId("hand-in").click();
    return [
      button("next-problem", app.say(next ? "next_to_do" : "hand_in"), next ?? handIn, "solid"),
    ];
  }
  if (!ways.isOwn || !ways.hasModel || app.onShow.variant) return [];
  const model = button("show-model", app.say("show_model"), ways.showModel);
  const next = !app.opened && nextProblem(app, ways);
  if (!next) return [model];
  const open = () => app.load((workspace) => workspace.selectWithRules(next.id, ""));
  return [button("next-problem", `${app.say("next_problem")} ${next.title}`, open, "solid"), model];
}

export function nextSteps(app: CodeApp, reported: Reported, ways: Ways): HTMLElement[] {
  const { report, code, input } = reported;
  const { verdict, line, marks, trail } = report.en;
  if (verdict === "pass") return input ? [] : afterPass(app, ways);

  const steps = [];
  const tidied = code.source.replace(ODD_SPACES, " ").replaceAll("\u200b", "");
  if (verdict === "compile_error" && marks.length === 0 && tidied !== code.source) {
    const replace = () => ways.replaceSource(tidied);
    steps.push(button("replace-spaces", app.say("replace_spaces"), replace, "solid"));
  }
  if (report.recordedRun) {
    const isAtLine = verdict === "crash" && line === trail[0]?.line;
    const title = isAtLine ? app.say("step_from_line", `${line}`) : app.say("pane_steps");
    steps.push(
      button("step-through", title, () => ways.stepThrough(report.recordedRun?.opening), "solid"),
    );
  }
  if (ways.isOwn)
    steps.push(button("ask-for-help", app.say("ask_for_help"), () => byId("share-code").click()));
  return steps;
}

export function waysToTheReplay(app: CodeApp, { report, input }: Reported): HTMLElement[] {
  const { verdict, step, mistake } = report.en;
  const link = input ? `#${input.fragment}` : report.en.link;
  if (!link || app.opened || report.en.input === null || verdict === "pass") return [];
  // Within the load, so that the history's entry before it is still My code's.
  const open = () => {
    app.load((workspace) => {
      goTo(app, "play");
      workspace.openLink(utf8(link));
    });
    byId("stage").focus();
  };
  const compare = () => {
    open();
    const found = mistakesShown(app).find(({ id }) => id === mistake);
    if (found) compareWith(app, found);
  };
  const hasStep = step !== null && !input;
  const title = hasStep ? app.say("watch_step", step) : app.say("open_input");
  const ways = [button("check-replay", title, open, "link")];
  // The stage compares the right game with one mistake at a time.
  if (hasStep && mistake && !mistake.includes("+"))
    ways.push(button("check-compare", app.say("compare_games"), compare, "link"));
  return ways;
}
