// Sends the files and pastes that come to "My code" to the editor or the table of marks, or opens
// them as a problem.

import { manifest } from "../../sandbox/tools.ts";
import { byId, onClick } from "../dom.ts";
import { type Brought, codeIn, isBatch, onFilesPicked, workFileAmong } from "../files.ts";
import type { MarkingPart } from "../marking/part.ts";
import { isInCode } from "../place.ts";
import { isDraft } from "../problems/collection.ts";
import type { Problems } from "../problems/problems.ts";
import { modelOf } from "../problems/reading.ts";
import { FileWatcher } from "./file-watcher.ts";
import { takeKeysAndPastes } from "./keys.ts";
import { markingLoader, showTable } from "./marking-loader.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

/** Whether the user was in My code when they brought it. */
type BroughtFrom = "here" | "elsewhere";

export class IncomingCode {
  readonly #app: CodeApp;
  readonly #panel: Panel;
  readonly #problems: Problems;
  readonly #marking: () => Promise<MarkingPart | null>;
  /** Whether the latest files were a problem. */
  #sorting = Promise.resolve(false);

  constructor(app: CodeApp, panel: Panel, problems: Problems, openWork: (file: File) => void) {
    this.#app = app;
    this.#panel = panel;
    this.#problems = problems;
    this.#marking = markingLoader(app, problems, (shared) => panel.showCode(shared));
    onClick("mark-many", () => this.#mark([]));
    panel.showModel = () => this.#showModel();
    onClick("guest-leave", () => (this.#isInRow ? this.#mark([]) : panel.showCode(null)));
    const take = (files: File[]) => {
      const work = workFileAmong(files);
      if (work) openWork(work);
      else this.takeFiles(files, "here");
    };
    const watcher = new FileWatcher(app, panel);
    onFilesPicked("open-code", "code-file", take, () => watcher.pick(take));
    takeKeysAndPastes(app, (text) => {
      this.#openEditor("here");
      panel.box.take({ source: text });
    });
    byId("mark-many").hidden = manifest === null;
  }

  takeFiles(files: Brought[], from: BroughtFrom): void {
    const [first] = files;
    const isMarking = from === "here" && (!byId("marking").hidden || this.#isInRow);
    if (manifest && (isMarking || isBatch(files))) {
      void this.#mark(files);
    } else {
      this.#openEditor(from);
      if (first instanceof File) this.#panel.box.take(codeIn(this.#app, first));
    }
  }

  get #isInRow(): boolean {
    return this.#panel.box.shared?.from === "row";
  }

  /**
   * Code that is brought here replaces the code on show. From elsewhere, it replaces the user's
   * own.
   */
  #openEditor(from: BroughtFrom): void {
    this.#panel.showCode(from === "here" ? this.#panel.box.shared : null);
  }

  /** Shows the table, and adds the files to it, unless they are a problem. */
  async #mark(files: Brought[]): Promise<void> {
    const wasShown = !byId("marking").hidden;
    // At once, so that a file which is dropped during the wait does not land in the editor.
    showTable(true);
    if (!byId("marking").hasChildNodes()) byId("marking").append(this.#app.say("loading"));
    // In turn, so that rows keep the order in which their files were brought.
    const mayBeProblem = () =>
      isBatch(files) && this.#problems.take(files, !isDraft(this.#app.opened));
    this.#sorting = this.#sorting.then(mayBeProblem);
    if (await this.#sorting) return showTable(wasShown && !byId("marking").hidden);
    const marking = await this.#marking();
    if (marking) await marking.mark(files);
    else showTable(false);
  }

  async #showModel(): Promise<void> {
    const ofFolder = modelOf(this.#problems.library.onShow);
    if (ofFolder) return this.#panel.showCode({ from: "model", code: ofFolder, result: null });
    const { problem } = this.#app.summary;
    const own = this.#panel.box.code.language;
    const marking = await this.#marking();
    // Every problem has one in C++ and in Python.
    const code = [own, own === "c" ? ("cpp" as const) : ("python" as const)]
      .map((language) => ({ language, source: marking?.modelOf(problem, language) ?? "" }))
      .find(({ source }) => source);
    if (code && problem === this.#app.onShow.problem && isInCode(this.#app))
      this.#panel.showCode({ from: "model", code, result: null });
  }
}
