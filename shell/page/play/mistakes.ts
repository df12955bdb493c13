// "My program printed something else": the known mistakes that give each wrong answer.
import type { App } from "../app.ts";
import { choice, hint, showDialog } from "../dialogs.ts";
import { byId, make, onClick } from "../dom.ts";
import type { MistakeWords } from "../wasm.ts";

/** Those that change the answer of the current input. */
export function mistakesShown(app: App): MistakeWords[] {
  return app.wasm.module.mistakesOf(app.wasm.workspace);
}

export function compareWith(app: App, { row }: MistakeWords): void {
  app.run((workspace) => workspace.compare(row));
  byId("stage").focus();
}

function showMistakes(app: App): void {
  const mistakes = mistakesShown(app);
  const compare = (mistake: MistakeWords) =>
    choice(() => compareWith(app, mistake), make("b", {}, mistake.title), make("br"), mistake.rule);
  const sections = (app.summary.solved?.otherAnswers ?? []).flatMap((answer) => {
    const choices = mistakes.filter(({ output }) => output === answer).map(compare);
    const heading = make("h3", {}, `${app.say("printed")} `, make("code", {}, answer));
    return [heading, ...(choices.length > 0 ? choices : [hint(app.say("no_mistake_fits"))])];
  });
  showDialog(app.say("printed_else"), hint(app.say("printed_hint")), ...sections);
}

export function setUpMistakes(app: App): void {
  onClick("show-mistakes", () => showMistakes(app));
  app.on("summary", () => {
    byId("show-mistakes").hidden = !app.summary.solved?.otherAnswers.length;
  });
}
