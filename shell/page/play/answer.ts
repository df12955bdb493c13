// The card with the answer, or with the error and the way to its place in the text.
import type { App } from "../app.ts";
import { afterPaint, byId, make, onClick, setText } from "../dom.ts";
import type { TextBox } from "../text-box/box.ts";
import type { Place } from "../wasm.ts";

const SMALL_SCREEN = "(max-width: 760px), (max-height: 500px)";

/** The core counts lines and code points, and a text box counts UTF-16 units. */
function locate(text: string, { line, column, length }: Place) {
  let lineStart = 0;
  for (let passed = 1; passed < line; passed++) lineStart = text.indexOf("\n", lineStart) + 1;
  const skip = (from: number, codePoints: number) => {
    let at = from;
    for (let left = codePoints; left > 0; left--)
      at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return at;
  };
  const start = skip(lineStart === 0 && text.startsWith("\ufeff") ? 1 : lineStart, column - 1);
  return { lineStart, start, end: skip(start, length) };
}

function excerptOf(text: string, place: Place): (Node | string)[] {
  const { lineStart, start, end } = locate(text, place);
  const from = Math.max(lineStart, start - 14);
  const [after = ""] = text.slice(end, end + 20).split("\n");
  const marked = text.slice(start, Math.min(end, start + 24)) || " ";
  return [from > lineStart ? "…" : "", text.slice(from, start), make("mark", {}, marked), after];
}

function isFolded(): boolean {
  return byId("app").classList.contains("folded");
}

function fold(app: App, folded: boolean): void {
  byId("app").classList.toggle("folded", folded);
  byId("fold").setAttribute("aria-expanded", String(!folded));
  byId("fold").textContent = app.say(folded ? "input" : "fold");
}

/** Between the parts of a long solve the page draws, and takes whatever the user does next. */
function keepSolving(app: App): void {
  let isDue = false;
  app.on("summary", () => {
    const { shareSolved } = app.summary;
    const bar = byId("solving", HTMLProgressElement);
    bar.hidden = shareSolved === null;
    bar.value = shareSolved ?? 0;
    if (shareSolved === null || isDue) return;
    isDue = true;
    afterPaint(() => {
      isDue = false;
      app.run((workspace) => workspace.solveFurther());
    });
  });
}

export function setUpAnswer(app: App, box: TextBox): void {
  keepSolving(app);
  fold(app, matchMedia(SMALL_SCREEN).matches);
  onClick("fold", () => fold(app, !isFolded()));
  app.on("language", () => fold(app, isFolded()));
  onClick("remedy", () => app.load((workspace) => workspace.moveToBetterProblem()));
  onClick("reveal", () => app.run((workspace) => workspace.reveal()));
  onClick("hide-answers", () =>
    app.run((workspace) => workspace.hideAnswers(!app.summary.hidesAnswers)),
  );
  onClick("dismiss", () => app.run((workspace) => workspace.select(app.summary.problem)));
  onClick("show-error", () => {
    fold(app, false);
    if (app.summary.error) box.select(locate(box.text, app.summary.error.place));
  });

  app.on("summary", () => {
    const { solved, error, variant, shareSolved } = app.summary;
    const isSolving = shareSolved !== null;
    // By problem and not by text, so that the box never moves while it is being written in.
    byId("app").classList.toggle("short-input", app.wasm.stage.hasShortInput());
    byId("card").dataset.tone = error ? "error" : (solved?.tone ?? "hidden");
    setText(byId("answer-label"), app.say(error ? "no_answer" : "answer"));
    setText(byId("answer"), solved?.answer ?? "");
    const reason = solved?.reason ?? app.say(isSolving ? "solving" : "answer_hidden");
    const caveat = solved && variant ? `${app.say("variant_answer")}. ` : "";
    setText(byId("reason"), error ? "" : caveat + reason);
    byId("reveal").hidden = Boolean(solved ?? error) || isSolving;
    byId("hide-answers").ariaChecked = String(app.summary.hidesAnswers);
    byId("its-lesson", HTMLAnchorElement).href = `#learn/${app.problem.lesson}`;
    byId("its-lesson").hidden = !solved || Boolean(variant);
    setText(byId("error"), error?.message ?? "");
    setText(byId("remedy"), error?.remedy ?? "");
    byId("warnings").replaceChildren(
      ...(solved?.warnings ?? []).map((text) => make("li", {}, text)),
    );

    const inText = error !== null && !error.refused;
    const placed = inText && error.place.line > 0 && /\S/.test(box.text);
    box.describe(app.say("input"), inText);
    byId("remedy").hidden = !error?.remedy;
    byId("dismiss").hidden = !error?.refused;
    byId("show-error").hidden = byId("excerpt").hidden = !placed;
    if (placed) byId("excerpt").replaceChildren(...excerptOf(box.text, error.place));
  });
}
