// Where what is brought to "My code" goes: into the editor, or into the table of marks.

import { manifest } from "../../sandbox/tools.ts";
import { byId, onClick } from "../dom.ts";
import { type Brought, isBatch, onFilesPicked, workFileAmong } from "../files.ts";
import type { GroupPart } from "../marking/part.ts";
import { isInCode } from "../place.ts";
import { takeKeysAndPastes } from "./keys.ts";
import { groupLoader, showTable } from "./marking-loader.ts";
import type { Panel } from "./panel.ts";
import { codeIn } from "./source-files.ts";
import type { CodeApp } from "./words.ts";

/** Whether the user was in My code when they brought it. */
type Whence = "here" | "elsewhere";

export class Arrivals {
  readonly #app: CodeApp;
  readonly #panel: Panel;
  readonly #group: () => Promise<GroupPart | null>;

  constructor(app: CodeApp, panel: Panel, openWork: (file: File) => void) {
    this.#app = app;
    this.#panel = panel;
    this.#group = groupLoader(app, (guest) => panel.visit(guest));
    onClick("mark-many", () => this.#mark([]));
    onClick("show-model", () => this.#showModel());
    onClick("guest-leave", () => (this.#isInRow ? this.#mark([]) : panel.visit(null)));
    onFilesPicked("open-code", "code-file", (files) => {
      const work = workFileAmong(files);
      if (work) openWork(work);
      else this.takeFiles(files, "here");
    });
    takeKeysAndPastes(app, (text) => {
      this.#openEditor("here");
      panel.box.take({ source: text });
    });
    byId("mark-many").hidden = manifest === null;
  }

  takeFiles(files: Brought[], whence: Whence): void {
    const [first] = files;
    const isMarking = whence === "here" && (!byId("marking").hidden || this.#isInRow);
    if (manifest && (isMarking || isBatch(files))) {
      void this.#mark(files);
    } else {
      this.#openEditor(whence);
      if (first instanceof File) this.#panel.box.take(codeIn(this.#app, first));
    }
  }

  get #isInRow(): boolean {
    return this.#panel.box.guest?.from === "row";
  }

  /** Code goes into the editor that is in sight. From elsewhere, it is the user's own. */
  #openEditor(whence: Whence): void {
    this.#panel.visit(whence === "here" ? this.#panel.box.guest : null);
  }

  /** Shows the table, and adds the files to it. */
  async #mark(files: Brought[]): Promise<void> {
    // At once, so that a file which is dropped during the wait does not land in the editor.
    showTable(true);
    if (!byId("marking").hasChildNodes()) byId("marking").append(this.#app.say("loading"));
    const group = await this.#group();
    if (group) await group.mark(files);
    else showTable(false);
  }

  async #showModel(): Promise<void> {
    const { problem } = this.#app.summary;
    const { language } = this.#panel.box.code;
    const source = (await this.#group())?.modelOf(problem, language);
    if (source && problem === this.#app.summary.problem && isInCode(this.#app))
      this.#panel.visit({ from: "model", code: { source, language }, result: null });
  }
}
