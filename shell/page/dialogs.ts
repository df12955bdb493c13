// The dialog, and its plainer contents: rules, examples and keys.
import type { App } from "./app.ts";
import { byId, make, onClick } from "./dom.ts";
import type { Shortcut } from "./engine.ts";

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

function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").map((line) => make("p", {}, line));
}

function showRules(app: App): void {
  const { title, rules, format, source } = app.game;
  showDialog(
    `${title} · ${app.say("rules")}`,
    ...paragraphs(rules),
    make("h3", {}, app.say("input_format")),
    ...paragraphs(format),
    hint(
      `${source} `,
      make("a", { href: "THIRD-PARTY-NOTICES.txt", target: "_blank" }, app.say("notices")),
    ),
  );
}

function showExamples(app: App): void {
  const choice = (title: string, index: number) => {
    const onclick = () => {
      closeDialog();
      app.run((workspace) => workspace.loadExample(index));
    };
    return make("button", { type: "button", className: "choice", onclick }, title);
  };
  showDialog(`${app.game.title} · ${app.say("examples")}`, ...app.game.examples.map(choice));
}

export function showKeys(app: App): void {
  const shortcuts: Shortcut[] = [
    ...JSON.parse(app.engine.stage.shortcuts()),
    { keys: "Ctrl+KeyZ", help: app.say("undo_input") },
    { keys: "Ctrl+KeyY", help: app.say("redo_input") },
  ];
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

  const dialog = byId("dialog", HTMLDialogElement);
  dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && outside) dialog.close();
  });
}
