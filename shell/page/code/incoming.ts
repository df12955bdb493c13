// Sends the files and pastes that come to "My code" to the editor, or to the table of marks.

import { manifest } from "../../sandbox/tools.ts";
import { byId, onClick } from "../dom.ts";
import { type Brought, codeIn, isBatch, onFilesPicked, workFileAmong } from "../files.ts";
import type { MarkingPart } from "../marking/part.ts";
import { isInCode } from "../place.ts";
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
  readonly #marking: () => Promise<MarkingPart | null>;

  constructor(app: CodeApp, panel: Panel, openWork: (file: File) => void) {
    this.#app = app;
    this.#panel = panel;
    this.#marking = markingLoader(app, (shared) => panel.showCode(shared));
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

  /** Shows the table, and adds the files to it. */
  async #mark(files: Brought[]): Promise<void> {
    // At once, so that a file which is dropped during the wait does not land in the editor.
    showTable(true);
    if (!byId("marking").hasChildNodes()) byId("marking").append(this.#app.say("loading"));
    const marking = await this.#marking();
    if (marking) await marking.mark(files);
    else showTable(false);
  }

  async #showModel(): Promise<void> {
    const { problem } = this.#app.summary;
    const own = this.#panel.box.code.language;
    const marking = await this.#marking();
    // Every problem has one in C++ and in Python.
    const code = [own, own === "c" ? ("cpp" as const) : ("python" as const)]
      .map((language) => ({ language, source: marking?.modelOf(problem, language) ?? "" }))
      .find(({ source }) => source);
    if (code && problem === this.#app.summary.problem && isInCode(this.#app))
      this.#panel.showCode({ from: "model", code, result: null });
  }
}
