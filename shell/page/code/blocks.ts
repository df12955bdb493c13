// Inputs and outputs as blocks. What a program or a user wrote only ever goes in as text.
import { make, notify } from "../dom.ts";
import type { CodeApp } from "./words.ts";

/** Longer text is slow to lay out, and nobody reads it. */
const LONGEST_SHOWN = 20_000;

function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function figure(name: string, caption: (Node | string)[], ...contents: (Node | string)[]) {
  const body = make("pre", { className: name, tabIndex: 0 }, ...contents);
  return make("figure", {}, make("figcaption", {}, ...caption), body);
}

/** `name` is the class of its text. */
export function block(name: string, caption: string, text: string): HTMLElement {
  return figure(name, [caption], shortened(text.trimEnd()));
}

/** Its button copies all of the input, however much is shown. */
export function inputBlock(app: CodeApp, caption: string, input: string): HTMLElement {
  const copy = make("button", { className: "link copy" }, app.say("copy"));
  const made = figure("input", [caption, copy], shortened(input.trimEnd()));
  copy.onclick = async () => {
    try {
      // The clipboard is missing over plain HTTP.
      await navigator.clipboard.writeText(input);
      notify(app.say("copied"));
    } catch {
      getSelection()?.selectAllChildren(made.lastChild as Node);
      notify(app.say("copy_by_hand"));
    }
  };
  return made;
}

/** The output, with its first word marked that is not the answer's. */
export function outputBlock(app: CodeApp, output: string, answer: string): HTMLElement {
  const piecesOf = (text: string) => text.replace(/[ \t\r]+$/gm, "").split(/(\s+)/);
  const [pieces, due] = [piecesOf(shortened(output.trimEnd())), piecesOf(answer)];
  const at = pieces.findIndex((piece, index) => piece !== due[index]);
  if (at < 0) return block("actual", app.say("actual"), output);
  // Where only the answer has ended, the space after it is not what differs.
  const end = at + (pieces[at]?.trim() ? 1 : 2);
  const mark = make("mark", {}, pieces.slice(at, end).join("") || app.say("nothing"));
  const [before, after] = [pieces.slice(0, at).join(""), pieces.slice(end).join("")];
  return figure("actual", [app.say("actual")], before, mark, after);
}

export function row(...blocks: HTMLElement[]): HTMLElement {
  return make("div", { className: "blocks" }, ...blocks);
}

export function sampleRows(
  app: CodeApp,
  samples: { text: string; answer: string }[],
): HTMLElement[] {
  return samples.map(({ text, answer }, index) =>
    row(
      inputBlock(app, app.say("sample_input", index + 1), text),
      block("expected", app.say("sample_output", index + 1), answer),
    ),
  );
}
