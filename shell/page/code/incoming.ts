// Sends the files and pastes that come to "My code" to the editor or a table of marks, or opens
// them as a problem.

import { manifest } from "../../sandbox/tools.ts";
import { byId, onClick } from "../dom.ts";
import { type Brought, codeIn, isBatch, onFilesPicked, workFileAmong } from "../files.ts";
import type { BroughtFrom, Teaching } from "../homework/teaching.ts";
import { FileWatcher } from "./file-watcher.ts";
import { takeKeysAndPastes } from "./keys.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

export class IncomingCode {
  readonly #app: CodeApp;
  readonly #panel: Panel;
  readonly #teaching: Teaching;

  constructor(app: CodeApp, panel: Panel, teaching: Teaching, openFile: (file: File) => void) {
    this.#app = app;
    this.#panel = panel;
    this.#teaching = teaching;
    onClick("mark-many", () => teaching.mark([], "here"));
    onClick("guest-leave", () => (app.marks ? teaching.mark([], "here") : panel.showCode(null)));
    const take = (files: File[]) => {
      const work = workFileAmong(files);
      if (work) openFile(work);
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
    if (manifest && (isBatch(files) || this.#teaching.awaitsHandIns(from))) {
      void this.#teaching.mark(files, from);
    } else {
      this.#openEditor(from);
      if (first instanceof File) this.#panel.box.take(codeIn(this.#app, first));
    }
  }

  /**
   * Code that is brought here replaces the code on show. From elsewhere, it replaces the user's
   * own.
   */
  #openEditor(from: BroughtFrom): void {
    this.#panel.showCode(from === "here" ? this.#panel.box.shared : null);
  }
}
