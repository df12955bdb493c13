// The problem on show: its statement with the samples, and the reading of an input for it.
import type { GivenInput, MainModule } from "../../../build/wasm/my_code.mjs";
import { backToJudgesRules, hint } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import { block, inputBlock, row } from "./blocks.ts";
import type { CodeApp } from "./words.ts";

export type { GivenInput };

export class Statements {
  readonly #app: CodeApp;
  readonly #module: MainModule;

  constructor(app: CodeApp, module: MainModule) {
    this.#app = app;
    this.#module = module;
  }

  get samples(): GivenInput[] {
    return this.#statement.samples;
  }

  readInput(text: string): GivenInput {
    const { exercise, language } = this.#app;
    return this.#module.readInput(text, exercise.problem, exercise.variant, language);
  }

  show(): void {
    const app = this.#app;
    const { rules, input, output, limits, samples } = this.#statement;
    const paragraph = (text: string) => make("p", {}, text);
    byId("statement").replaceChildren(
      make("h2", {}, app.summary.variant ? app.say("own_rules") : app.problem.title),
      hint(limits, ...this.#links().flatMap((link) => [" · ", link])),
      ...rules.map(paragraph),
      make("h3", {}, app.say("input")),
      paragraph(input),
      make("h3", {}, app.say("output")),
      paragraph(output),
      ...samples.map(({ text, answer }, index) =>
        row(
          inputBlock(app, app.say("sample_input", index + 1), text),
          block("expected", app.say("sample_output", index + 1), answer),
        ),
      ),
      ...backToJudgesRules(app, "to-judges-rules"),
    );
  }

  get #statement() {
    const { exercise, language } = this.#app;
    return this.#module.statementOf(exercise.problem, exercise.variant, language);
  }

  /** Both are about the judge's rules. */
  #links(): HTMLElement[] {
    const app = this.#app;
    const { number, lesson } = app.problem;
    if (app.summary.variant) return [];
    const href = `https://www.acmicpc.net/problem/${number}`;
    return [
      make(
        "a",
        { href, target: "_blank", rel: "noreferrer" },
        app.say("on_the_judge", `${number}`),
      ),
      make("a", { href: `#learn/${lesson}` }, app.say("learn_the_idea")),
    ];
  }
}
