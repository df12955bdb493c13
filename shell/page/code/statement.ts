// The problem on show: its statement with the samples, and the reading of an input for it.
import type { GivenInput, MainModule } from "../../../build/wasm/my_code.mjs";
import { backToJudgesRules, hint } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import type { Problems } from "../problems/problems.ts";
import { statementParts } from "../problems/statement.ts";
import type { Store } from "../storage/store.ts";
import { sampleRows } from "./blocks.ts";
import { startBuilding } from "./jury.ts";
import type { CodeApp } from "./words.ts";

export class Statements {
  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #module: MainModule;
  readonly #problems: Problems;
  /** Counts the calls of show(), since a folder's statement takes a while. */
  #showings = 0;

  constructor(app: CodeApp, store: Store, module: MainModule, problems: Problems) {
    this.#store = store;
    this.#problems = problems;
    this.#app = app;
    this.#module = module;
  }

  get samples(): GivenInput[] {
    if (!this.#app.opened) return this.#statement.samples;
    const samples = this.#problems.library.onShow?.outline.en.samples ?? [];
    return samples.map(({ input, answer }) => ({ ...this.readInput(input), answer }));
  }

  /** Only a folder's own programs can tell anything of an input for it. */
  readInput(text: string): GivenInput {
    if (this.#app.opened) return { text, answer: "", fragment: "", error: "" };
    const { exercise, language } = this.#app;
    return this.#module.readInput(text, exercise.problem, exercise.variant, language);
  }

  /** `onRead` is called once a folder's samples are known. */
  show(onRead: () => void): void {
    const { opened } = this.#app;
    const showing = ++this.#showings;
    if (opened) void this.#showFolder(opened, () => showing === this.#showings, onRead);
    else this.#showGame();
  }

  async #showFolder(id: string, isDue: () => boolean, onRead: () => void): Promise<void> {
    const app = this.#app;
    const problems = this.#problems;
    const pane = byId("statement");
    pane.replaceChildren(hint(app.say("loading")));
    const open = await problems.library.open(id).catch((cause: unknown) => ({ cause }));
    const parts =
      "folder" in open
        ? [...(await statementParts(app, id, open)), problems.actionsFor(id, open)]
        : [
            make("h2", {}, app.title),
            make("p", { className: "caveat" }, problems.wordsFor(open)),
            problems.waysOut(id, () => this.show(onRead)),
          ];
    if (!isDue()) return;
    pane.replaceChildren(...parts);
    onRead();
    if ("folder" in open) startBuilding(open);
  }

  #showGame(): void {
    const app = this.#app;
    const { rules, input, output, limits, samples } = this.#statement;
    // Homework's rules are the teacher's, and not the student's own.
    const key = this.#store.codeKeyOf(app.exercise);
    const paragraph = (text: string) => make("p", {}, text);
    byId("statement").replaceChildren(
      make("h2", {}, key === app.onShow.problem ? app.title : app.titleOf(key)),
      hint(limits, ...this.#links().flatMap((link) => [" · ", link])),
      ...rules.map(paragraph),
      make("h3", {}, app.say("input")),
      paragraph(input),
      make("h3", {}, app.say("output")),
      paragraph(output),
      ...sampleRows(app, samples),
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
