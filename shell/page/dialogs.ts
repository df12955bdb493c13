// The dialog, and its plainer contents: rules, examples and keys.
import type { App } from "./app.ts";
import { byId, make, onClick } from "./dom.ts";
import { isRepeatedPress } from "./double-click.ts";
import { isInLearn } from "./place.ts";
import type { Shortcut } from "./wasm.ts";

const KEY_CAPS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
  Slash: "/",
};

export function showDialog(title: string, ...contents: Node[]): void {
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...contents);
  const dialog = byId("dialog", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

export function closeDialog(): void {
  byId("dialog", HTMLDialogElement).close();
}

export function hint(...contents: (Node | string)[]): HTMLElement {
  return make("p", { className: "hint" }, ...contents);
}

export function labelled(text: string, field: HTMLElement): HTMLElement {
  return make("label", {}, make("span", {}, text), field);
}

/** A wide button that closes the dialog. */
export function choice(action: () => void, ...contents: (Node | string)[]): HTMLElement {
  const onclick = () => {
    closeDialog();
    action();
  };
  return make("button", { type: "button", className: "choice", onclick }, ...contents);
}

/** A button, where the rules on show are the user's own. */
export function backToJudgesRules(app: App, id = "own-end"): HTMLElement[] {
  const onclick = () => {
    closeDialog();
    app.load((workspace) => workspace.selectWithRules(app.summary.problem, ""));
  };
  const button = make("button", { id, type: "button", onclick }, app.say("own_end"));
  return app.summary.variant ? [button] : [];
}

function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").map((line) => make("p", {}, line));
}

/** The one-file page carries them inside itself. */
function licences(app: App): HTMLElement {
  const inside = document.getElementById("licences")?.textContent;
  const title = app.say("notices");
  if (inside)
    return make(
      "details",
      { className: "hint" },
      make("summary", {}, title),
      make("pre", {}, inside),
    );
  return hint(make("a", { href: "THIRD-PARTY-NOTICES.txt", target: "_blank" }, title));
}

function showRules(app: App): void {
  const { title, source, lesson } = app.problem;
  const toLesson = { href: `#learn/${lesson}`, onclick: closeDialog };
  const { ownRules } = app;
  const { rules, format } = ownRules ?? app.problem;
  showDialog(
    ownRules ? app.say("own_rules") : `${title} · ${app.say("rules")}`,
    ...paragraphs(rules),
    make("h3", {}, app.say("input_format")),
    ...paragraphs(format),
    ...(ownRules
      ? backToJudgesRules(app)
      : [hint(source, " ", make("a", toLesson, app.say("its_lesson")))]),
    licences(app),
  );
}

function showExamples(app: App): void {
  const { hidesAnswers, variant } = app.summary;
  const choices = app.problem.examples.map((title, index) =>
    choice(
      () => app.load((workspace) => workspace.openExample(index)),
      // A title such as "No way out" tells the answer.
      hidesAnswers ? app.say("example_number", index + 1) : title,
    ),
  );
  if (variant && !hidesAnswers) choices.push(hint(app.say("examples_keep_rules")));
  showDialog(`${app.problem.title} · ${app.say("examples")}`, ...choices);
}

export function showKeys(app: App): void {
  const ofInput: Shortcut[] = [
    { keys: "Ctrl+KeyZ", help: app.say("undo_input") },
    { keys: "Ctrl+KeyY", help: app.say("redo_input") },
  ];
  const shortcuts = [...app.painter.stage.shortcuts(), ...(isInLearn(app) ? [] : ofInput)];
  const cap = (key: string) => KEY_CAPS[key] ?? key.replace(/^(Key|Digit)/, "");
  const rows = shortcuts.flatMap(({ keys, help }) => [
    make("dt", {}, make("kbd", {}, keys.split("+").map(cap).join(" "))),
    make("dd", {}, help),
  ]);
  showDialog(app.say("shortcuts"), hint(app.say("shortcuts_hint")), make("dl", {}, ...rows));
}

export function setUpDialogs(app: App): void {
  onClick("show-rules", () => showRules(app));
  onClick("show-examples", () => showExamples(app));

  // A dialog is about the input that it was opened on, which a paste or Back can still change.
  const inputOnShow = () => `${app.summary.problem} ${app.summary.revision}`;
  let input = inputOnShow();
  app.on("summary", () => {
    if (input !== inputOnShow()) closeDialog();
    input = inputOnShow();
  });

  const dialog = byId("dialog", HTMLDialogElement);
  dialog.addEventListener("mousedown", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && outside && !isRepeatedPress()) dialog.close();
  });
}
