// The bar under a problem of the student's homework: its problems, and "Hand in".
import type { CodeApp } from "../code/words.ts";
import { choice, hint, showDialog } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import { type Homework, nameOf, type SetProblem, titleOf } from "./homework.ts";
import type { ToDo } from "./to-do.ts";

/** The judge's, if the problem has one. */
export function numberOf(app: CodeApp, { problem, variant }: SetProblem): string | undefined {
  if (variant) return undefined;
  const game = app.problems.find(({ id }) => id === problem);
  return game ? String(game.number) : /^problem\/(\d+)$/.exec(problem)?.[1];
}

function buttonFor(app: CodeApp, toDo: ToDo, problem: SetProblem): HTMLElement {
  const hasPassed = toDo.hasPassed(problem);
  const title = nameOf(app, problem);
  const button = make(
    "button",
    {
      className: hasPassed ? "passed" : "",
      title,
      ariaCurrent: String(problem.problem === app.onShow.problem),
      onclick: () => toDo.show(problem),
    },
    `${hasPassed ? "✓ " : ""}${numberOf(app, problem) ?? title}`,
  );
  button.dataset.problem = problem.problem;
  return button;
}

export function setUpBar(app: CodeApp, toDo: ToDo, handIn: (homework: Homework) => void): void {
  const bar = make("nav", { id: "homework", className: "actions" });
  byId("check-side").append(bar);
  let drawn = "";

  const draw = () => {
    const homework = app.marks ? undefined : toDo.onShow;
    const passed = homework?.problems.filter((problem) => toDo.hasPassed(problem));
    bar.hidden = !homework;
    byId("app").classList.toggle("in-homework", !bar.hidden);
    const stamp = JSON.stringify([homework, passed, app.language, app.onShow.problem]);
    if (!homework || !passed || stamp === drawn) return;
    drawn = stamp;

    const title = titleOf(app, homework);
    const hadFocus = bar.contains(document.activeElement);
    const askToClose = () =>
      showDialog(
        title,
        hint(app.say("close_question")),
        choice(() => toDo.close(homework), app.say("close_homework")),
      );
    const close = {
      id: "close-homework",
      className: "quiet icon",
      ariaLabel: app.say("close_homework"),
    };
    const count = `${passed.length} ${app.say("count_of")} ${homework.problems.length}`;
    bar.ariaLabel = title;
    bar.replaceChildren(
      make(
        "p",
        {},
        make("b", {}, title),
        make("span", { id: "homework-passed", className: "hint" }, app.say("passed_of", count)),
        make("button", { ...close, onclick: askToClose }, "×"),
      ),
      ...homework.problems.map((problem) => buttonFor(app, toDo, problem)),
      make("button", { id: "hand-in", onclick: () => handIn(homework) }, app.say("hand_in")),
    );
    if (hadFocus) bar.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  };
  app.on("summary", draw);
  draw();
}
