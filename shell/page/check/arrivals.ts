// Where what is brought to "My code" goes: into the editor, or into the table of marks.
import type { App } from "../app.ts";
import { byId, onClick } from "../dom.ts";
import { type Brought, isBatch, onFilesPicked } from "../files.ts";
import type { GroupPart } from "../group/part.ts";
import { goTo, isInCode } from "../place.ts";
import { languageOfFile } from "./code.ts";
import { groupLoader, showTable } from "./group.ts";
import { takeKeysAndPastes } from "./keys.ts";
import type { Panel } from "./panel.ts";
import { manifest } from "./tools.ts";

export class Arrivals {
  readonly #app: App;
  readonly #panel: Panel;
  readonly #group: () => Promise<GroupPart | null>;

  constructor(app: App, panel: Panel) {
    this.#app = app;
    this.#panel = panel;
    this.#group = groupLoader(app, (guest) => panel.visit(guest));
    onClick("mark-many", () => this.#mark([]));
    onClick("show-model", () => this.#showModel());
    onClick("guest-leave", () => (this.#isInRow ? this.#mark([]) : panel.visit(null)));
    onFilesPicked("open-code", "code-file", (files) => this.takes(files));
    takeKeysAndPastes(app, (text) => this.takeCode(text));
    byId("mark-many").hidden = manifest === null;
  }

  /** Takes files in "My code", or elsewhere if they may be programs. */
  takes(files: Brought[]): boolean {
    const app = this.#app;
    const [first] = files;
    const mayBeCode = (file: Brought) => isBatch([file]) || languageOfFile(app, file.name);
    if (!isInCode(app) && !files.some(mayBeCode)) return false;
    const isMarking = isInCode(app) && (!byId("marking").hidden || this.#isInRow);
    if (manifest && (isMarking || isBatch(files))) {
      void this.#mark(files);
    } else if (first instanceof File) {
      this.#openEditor();
      void this.#panel.box.takeFile(first);
    }
    return true;
  }

  async takeCode(source: string): Promise<void> {
    this.#openEditor();
    await this.#panel.box.show();
    await this.#panel.box.takePaste(source);
  }

  get #isInRow(): boolean {
    return this.#panel.box.guest?.from === "row";
  }

  /** Code goes into the editor that is in sight. From elsewhere, it is the user's own. */
  #openEditor(): void {
    this.#panel.visit(isInCode(this.#app) ? this.#panel.box.guest : null);
  }

  /** Shows the table, and adds the files to it. */
  async #mark(files: Brought[]): Promise<void> {
    // At once, so that a file which is dropped during the wait does not land in the editor.
    goTo(this.#app, "code");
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
    if (source && problem === this.#app.summary.problem)
      this.#panel.visit({ from: "model", code: { source, language }, result: null });
  }
}
