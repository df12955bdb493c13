// The place where a group's programs are marked. Each exercise has a table of its own.
import type { MainModule } from "../../../build/wasm/marking.mjs";
import { exerciseKey } from "../../sandbox/protocol.ts";
import { choice, hint, showDialog } from "../dialogs.ts";
import { byId, make, saveFile, setText } from "../dom.ts";
import type { Brought } from "../files.ts";
import { Batch, type Host } from "./batch.ts";
import { tableOf } from "./table.ts";

function button(id: string, text: string, onclick: () => unknown): HTMLButtonElement {
  return make("button", { id, type: "button", onclick }, text);
}

function actions(...parts: (Node | false)[]): HTMLElement {
  return make("div", { className: "actions" }, ...parts.filter((part) => part !== false));
}

export class Marking {
  readonly #host: Host;
  readonly #module: MainModule;
  readonly #batches = new Map<string, Batch>();
  /** These two are made only once, since a picker may be open while the rest is drawn again. */
  readonly #files = this.#picker("marking-files", { multiple: true });
  readonly #folder = this.#picker("marking-folder", { webkitdirectory: true });

  constructor(host: Host, module: MainModule) {
    this.#host = host;
    this.#module = module;
    byId("marking").after(this.#files, this.#folder);
    host.app.on("summary", () => this.#draw());
    addEventListener("beforeunload", (event) => {
      if ([...this.#batches.values()].some(({ hasUnsaved }) => hasUnsaved)) event.preventDefault();
    });
  }

  async take(files: Brought[]): Promise<void> {
    this.#draw();
    byId("marking-title").focus();
    if (files.length > 0) await this.#batch.add(files);
  }

  get #batch(): Batch {
    const subject = exerciseKey(this.#host.app.onShow);
    const listener = { onRows: () => this.#draw(), onProgress: () => this.#showProgress() };
    const batch = this.#batches.get(subject) ?? new Batch(this.#host, this.#module, listener);
    this.#batches.set(subject, batch);
    return batch;
  }

  get #words() {
    return this.#module.phrases(this.#host.app.language);
  }

  get #problemTitle(): string {
    return this.#host.app.title;
  }

  #picker(id: string, kind: Partial<HTMLInputElement>): HTMLInputElement {
    const picker = make("input", { id, type: "file", hidden: true, ...kind });
    picker.addEventListener("change", () => {
      void this.take([...(picker.files ?? [])]);
      picker.value = "";
    });
    return picker;
  }

  #draw(): void {
    const place = byId("marking");
    if (place.hidden) return;
    const { app, showCode } = this.#host;
    const words = this.#words;
    const batch = this.#batch;
    const groups = batch.sheet.groups(app.language);
    const hasRows = groups.length > 0;
    const focused = place.contains(document.activeElement) ? document.activeElement?.id : null;
    const { scrollTop } = place;

    const progress = actions(
      make(
        "div",
        {},
        make("span", { id: "marking-doing" }),
        make("progress", { id: "marking-bar", ariaLabel: words.title }),
      ),
      button("marking-cancel", app.say("cancel"), () => batch.cancel()),
    );
    progress.id = "marking-progress";
    const table = tableOf(groups, this.#module.headings(app.language), {
      feedbackLabel: words.feedback,
      open: (row) => this.#open(row),
      showFeedback: (row) => this.#showFeedback(row),
    });
    place.replaceChildren(
      actions(
        make("h2", { id: "marking-title", tabIndex: -1 }, `${words.title} · ${this.#problemTitle}`),
        button("marking-leave", app.say("back_to_own"), () => showCode(null)),
      ),
      hasRows ? "" : make("p", {}, words.intro),
      this.#buttons(hasRows),
      progress,
      make("p", { id: "marking-trouble", className: "warning", role: "alert" }, batch.trouble),
      hasRows ? table : "",
      hint(hasRows ? words.not_kept : this.#module.limits(app.language)),
    );
    this.#showProgress();
    place.scrollTop = scrollTop;
    if (!focused) return;
    const again = document.getElementById(focused);
    (again?.getClientRects().length ? again : byId("marking-title")).focus({ preventScroll: true });
  }

  #buttons(hasRows: boolean): HTMLElement {
    const words = this.#words;
    const batch = this.#batch;
    const isIdle = !batch.isChecking && !batch.isReading;
    const canGoOn = isIdle && batch.sheet.nextWaiting() !== null;
    const goOn = button("marking-go-on", words.go_on, () => batch.checkTheRest());
    goOn.className = "solid";
    return actions(
      canGoOn && goOn,
      button("marking-add-files", words.choose_files, () => this.#files.click()),
      button("marking-add-folder", words.choose_folder, () => this.#folder.click()),
      hasRows && button("marking-csv", words.save_csv, () => this.#save("csv")),
      hasRows && button("marking-json", words.save_json, () => this.#save("json")),
      hasRows && isIdle && button("marking-clear", words.clear, () => this.#askToClear()),
    );
  }

  #showProgress(): void {
    if (byId("marking").hidden) return;
    const { sheet, doing, isReading, isChecking } = this.#batch;
    byId("marking-progress").hidden = !isReading && !isChecking;
    byId("marking-bar", HTMLProgressElement).value = isChecking ? sheet.shareDone() : 0;
    const words = isReading ? this.#words.reading : sheet.progress(this.#host.app.language) + doing;
    setText(byId("marking-doing"), words);
  }

  #open(row: number): void {
    const shared = this.#batch.sharedCodeOf(row);
    if (shared) this.#host.showCode(shared);
    else this.#showFeedback(row);
  }

  #showFeedback(row: number): void {
    const words = this.#words;
    const value = this.#batch.sheet.feedback(row, this.#problemTitle, this.#host.app.language);
    const box = make("textarea", {
      id: "feedback",
      value,
      readOnly: true,
      rows: 10,
      ariaLabel: words.feedback,
    });
    const status = make("p", { className: "hint", role: "status" });
    const copy = button("feedback-copy", words.copy, async () => {
      try {
        await navigator.clipboard.writeText(value);
        status.textContent = words.copied;
      } catch {
        box.select();
        status.textContent = words.not_copied;
      }
    });
    copy.className = "solid";
    showDialog(words.feedback, box, actions(copy, status));
  }

  #save(format: "csv" | "json"): void {
    const { opened, summary, title, language } = this.#host.app;
    const text = this.#batch.sheet[format](this.#problemTitle, language);
    // A decoder on the way may have dropped the mark that Excel needs.
    const contents = format === "csv" ? text.replace(/^\ufeff?/, "\ufeff") : text;
    saveFile(
      `${opened ? title : summary.problem}-marks.${format}`,
      new Blob([contents], { type: format === "csv" ? "text/csv" : "application/json" }),
    );
    this.#batch.hasUnsaved = false;
  }

  #askToClear(): void {
    const clear = () => {
      this.#batch.sheet.delete();
      this.#batches.delete(exerciseKey(this.#host.app.onShow));
      this.#draw();
    };
    showDialog(this.#words.clear_question, choice(clear, this.#words.clear));
  }
}
