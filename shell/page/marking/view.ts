// Draws one table of marks, with its buttons and its progress.
import type { MainModule, Table } from "../../../build/wasm/marking.mjs";
import { choice, hint, showDialog } from "../dialogs.ts";
import { byId, make, notify, setText } from "../dom.ts";
import { nameOf, titleOf } from "../homework/homework.ts";
import { askAboutFile, askForNames, askForSeed, type Editing, showStudent } from "./dialogs.ts";
import { actions, button, filled, type Words } from "./elements.ts";
import type { Host } from "./host.ts";
import type { Marks } from "./marks.ts";
import { Queue } from "./queue.ts";
import { saveCsv, saveFeedback, saveJson } from "./saving.ts";
import { mistakesOf, remarksOf, type TableActions, tableOf } from "./table.ts";

/** What the buttons ask of whoever holds all the tables. */
export interface Ways {
  openRow(row: number): void;
  pick(kind: "files" | "folder"): void;
  onDeleted(): void;
}

export class View {
  readonly marks: Marks;
  /** How many batches of files are being read. */
  reading = 0;
  /** Why files were refused. */
  refusal = "";

  readonly #host: Host;
  readonly #module: MainModule;
  readonly #ways: Ways;
  readonly #queue: Queue;
  readonly #isOpen = new Map([["marking-questions", true]]);

  constructor(host: Host, module: MainModule, marks: Marks, ways: Ways) {
    this.marks = marks;
    this.#host = host;
    this.#module = module;
    this.#ways = ways;
    this.#queue = new Queue(host, marks, {
      onRows: () => this.draw(),
      onProgress: () => this.#showProgress(),
      interrupted: () => this.#words.interrupted,
    });
  }

  /** Goes on with what waits, unless the teacher has stopped that. */
  resume(): void {
    if (!this.#queue.isCancelled) void this.#queue.run();
  }

  async after(change: Promise<void>): Promise<void> {
    await change;
    this.draw();
    await this.#queue.run();
  }

  draw(): void {
    if (!this.#isOnShow) return;
    const place = byId("marking");
    const focused = place.contains(document.activeElement) ? document.activeElement?.id : null;
    const scrolled = ["marking-main", "marks-frame", "to-explain"].map((id) => {
      const { scrollTop = 0, scrollLeft = 0 } = document.getElementById(id) ?? {};
      return [id, scrollLeft, scrollTop] as const;
    });
    const mistakes = this.marks.sheet.mistakes(this.#host.app.language);
    place.replaceChildren(this.#main(), mistakesOf(mistakes, this.#words, this.#actions));
    this.#showProgress();
    for (const [id, left, top] of scrolled) byId(id).scrollTo(left, top);
    if (!focused) return;
    const again = document.getElementById(focused);
    (again?.getClientRects().length ? again : byId("marking-title")).focus({ preventScroll: true });
  }

  get #isOnShow(): boolean {
    return this.#host.app.marks?.id === this.marks.id && !byId("marking").hidden;
  }

  get #words(): Words {
    return this.#module.phrases(this.#host.app.language);
  }

  get #editing(): Editing {
    const after = (change: Promise<void>) => this.after(change);
    return { app: this.#host.app, words: this.#words, marks: this.marks, after };
  }

  get #actions(): TableActions {
    return {
      open: (row) => {
        const { questions, unmarked } = this.marks.sheet.table(this.#host.app.language);
        const remark = [...questions, ...unmarked].find((each) => each.row === row);
        const { problem, source } = this.marks.sheet.row(row);
        if (problem && source) this.#ways.openRow(row);
        else if (remark) askAboutFile(this.#editing, remark);
      },
      showStudent: (line) => showStudent(this.#editing, line),
      settle: (remark) => askAboutFile(this.#editing, remark),
    };
  }

  #main(): HTMLElement {
    const { app } = this.#host;
    const { marks } = this;
    const words = this.#words;
    const table = marks.sheet.table(app.language);
    const hasRows = table.lines.length > 0;
    const trouble = this.refusal || this.#queue.trouble || (marks.isKept ? "" : words.not_kept);
    const fixed = marks.homework.problems.filter(({ problem }) =>
      marks.withFixedTests.has(problem),
    );
    return make(
      "div",
      { id: "marking-main" },
      this.#head(table),
      this.#progress(),
      make("p", { id: "marking-trouble", className: "warning", role: "alert" }, trouble),
      this.#remarks("marking-questions", words.questions, table.questions),
      this.#furtherProblems(),
      make(
        "div",
        { id: "marks-frame" },
        hasRows ? tableOf(table, words, this.#actions) : make("p", {}, words.intro),
      ),
      this.#remarks("marking-unmarked", words.unmarked, table.unmarked),
      ...[table.tools, ...fixed.map((each) => filled(words.no_generator, nameOf(app, each)))]
        .filter(Boolean)
        .map((line) => hint(line)),
      this.#foot(hasRows),
    );
  }

  #head({ lines }: Table): HTMLElement {
    const [host, words, { marks }] = [this.#host, this.#words, this];
    const hasRows = lines.length > 0;
    const canGoOn = !this.#queue.isChecking && !this.reading && marks.sheet.nextWaiting() !== null;
    const state = [filled(words.students, lines.length), ...(marks.isKept ? [words.kept] : [])];
    return make(
      "div",
      { id: "marking-head", className: "actions" },
      make(
        "hgroup",
        {},
        make("h2", { id: "marking-title", tabIndex: -1 }, titleOf(host.app, marks.homework)),
        hint(hasRows ? state.join(" · ") : ""),
      ),
      actions(
        canGoOn && button("marking-go-on", words.go_on, () => this.#queue.run(), "solid"),
        button("marking-add-files", words.choose_files, () => this.#ways.pick("files")),
        !hasRows && this.#addFolder(""),
        hasRows && button("marking-csv", words.save_csv, () => saveCsv(host, marks, "marks")),
        hasRows && button("marking-feedback", words.save_feedback, () => saveFeedback(host, marks)),
      ),
    );
  }

  #addFolder(className: string): HTMLElement {
    const pick = () => this.#ways.pick("folder");
    return button("marking-add-folder", this.#words.choose_folder, pick, className);
  }

  #foot(hasRows: boolean): HTMLElement {
    const [host, words, { marks }] = [this.#host, this.#words, this];
    const link = (id: string, text: string, onclick: () => unknown) =>
      button(`marking-${id}`, text, onclick, "link");
    const foot = actions(
      link("share", words.link, () => byId("share").click()),
      hasRows && this.#addFolder("link"),
      link("add-names", words.add_names, () => askForNames(this.#editing)),
      link("seed", filled(words.seed, marks.seed), () => askForSeed(this.#editing)),
      hasRows && link("files-csv", words.save_files, () => saveCsv(host, marks, "files")),
      hasRows && link("json", words.save_json, () => saveJson(host, marks)),
      link("delete", words.delete, () => this.#askToDelete()),
      link("leave", host.app.say("back_to_own"), () => host.showCode(null)),
    );
    return Object.assign(foot, { id: "marking-foot" });
  }

  #remarks(id: string, title: string, remarks: Table["questions"]): HTMLElement {
    const list = remarksOf(id, title, remarks, this.#words, this.#actions);
    list.open = this.#isOpen.get(id) ?? false;
    list.ontoggle = () => this.#isOpen.set(id, list.open);
    return list;
  }

  /** A button for each game that files are named after, and that the table lacks. */
  #furtherProblems(): HTMLElement {
    const { app, homeworkOf } = this.#host;
    const { marks } = this;
    const { title, problems } = marks.homework;
    const named = new Set(marks.sheet.rows().map(({ otherProblem }) => otherProblem));
    const add = async (problem: string) => {
      const homework = await homeworkOf(title, [...problems, { problem, variant: "" }]);
      if (typeof homework === "string") notify(homework);
      else await this.after(marks.setUp({ homework }));
    };
    return actions(
      ...app.problems
        .filter(
          ({ id, number }) =>
            named.has(`${number}`) && problems.every(({ problem }) => problem !== id),
        )
        .map((game) =>
          button(`mark-${game.id}`, filled(this.#words.add_column, game.title), () => add(game.id)),
        ),
    );
  }

  #progress(): HTMLElement {
    const bar = make("progress", { id: "marking-bar" });
    bar.setAttribute("aria-labelledby", "marking-doing");
    const cancel = button("marking-cancel", this.#host.app.say("cancel"), () =>
      this.#queue.cancel(),
    );
    const progress = actions(make("div", {}, make("span", { id: "marking-doing" }), bar), cancel);
    return Object.assign(progress, { id: "marking-progress" });
  }

  #showProgress(): void {
    if (!this.#isOnShow || !document.getElementById("marking-progress")) return;
    const { sheet } = this.marks;
    const { doing, isChecking, secondsEach } = this.#queue;
    byId("marking-progress").hidden = !this.reading && !isChecking;
    byId("marking-bar", HTMLProgressElement).value = isChecking ? sheet.shareDone() : 0;
    const checking = sheet.progress(secondsEach, this.#host.app.language) + doing;
    setText(byId("marking-doing"), this.reading ? this.#words.reading : checking);
  }

  #askToDelete(): void {
    const words = this.#words;
    const remove = async () => {
      this.#queue.cancel();
      await this.marks.delete();
      this.#ways.onDeleted();
    };
    showDialog(
      titleOf(this.#host.app, this.marks.homework),
      make("p", {}, words.delete_question),
      choice(remove, words.delete),
    );
  }
}
