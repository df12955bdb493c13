// "My work": saves all of it as one file, and opens such a file.
import type { CodeBox } from "../code/code-box.ts";
import type { CodeApp } from "../code/words.ts";
import { hint, showDialog } from "../dialogs.ts";
import { byId, make, saveFile } from "../dom.ts";
import type { Library } from "../problems/library.ts";
import type { Store } from "../storage/store.ts";
import { MOST_BYTES, MOST_MEGABYTES, readWork, writeWork } from "./file.ts";
import { Transfer } from "./transfer.ts";

/** Unlike File.text(), it heeds a byte order mark of UTF-16. Null if it cannot be read. */
function textOf(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** Sweden writes dates as ISO 8601 does. */
const today = () => new Date().toLocaleDateString("sv");

export class WorkDialog {
  readonly #app: CodeApp;
  readonly #transfer: Transfer;
  readonly #library: Library;
  readonly #status = make("p", { id: "work-status", role: "status" });

  constructor(app: CodeApp, store: Store, box: CodeBox, library: Library) {
    this.#library = library;
    this.#app = app;
    this.#transfer = new Transfer(app, store, box);
  }

  show(): void {
    const app = this.#app;
    const picker = make("input", { id: "work-file", type: "file", hidden: true });
    picker.onchange = () => picker.files?.[0] && this.open(picker.files[0]);
    const save = { id: "work-save", className: "solid", onclick: () => this.#save() };
    this.#say("");
    showDialog(
      app.say("my_work"),
      make("p", {}, app.say("work_intro")),
      make(
        "div",
        { className: "actions" },
        make("button", save, app.say("work_save")),
        make("button", { id: "work-open", onclick: () => picker.click() }, app.say("work_open")),
        picker,
      ),
      this.#status,
      hint(app.say("work_hint")),
    );
  }

  async open(file: File): Promise<void> {
    const outcome = await this.#merge(file);
    // Another input has closed the dialog, and a drop never opened it.
    this.show();
    this.#say(this.#app.say(outcome, MOST_MEGABYTES), outcome !== "work_opened");
    byId("work-open").focus();
  }

  async #merge(file: File) {
    if (file.size > MOST_BYTES) return "work_too_large";
    const text = await textOf(file);
    if (text === null) return "unreadable_file";
    const work = readWork(text);
    if (typeof work === "string") return work;
    const saved = [this.#transfer.merge(work), await this.#library.takeIn(work.problems ?? [])];
    return saved.includes(false) ? "work_unsaved" : "work_opened";
  }

  async #save(): Promise<void> {
    const work = this.#transfer.gather();
    const { problems, tooLarge } = await this.#library.ownAsPortable(MOST_BYTES);
    const written = writeWork(problems.length > 0 ? { ...work, problems } : work);
    const [text, leftOut] = [written.text, written.leftOut + tooLarge];
    saveFile(`nimbell-work-${today()}.json`, new Blob([text], { type: "application/json" }));
    this.#say(leftOut > 0 ? this.#app.say("work_left_out", leftOut) : "", true);
  }

  #say(text: string, isWarning = false): void {
    Object.assign(this.#status, { textContent: text, className: isWarning ? "warning" : "" });
  }
}
