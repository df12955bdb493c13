// The "Check my code" panel: it starts and cancels jobs, and shows what each game's last one gave.
import type { App } from "../app.ts";
import { hint } from "../dialogs.ts";
import { byId, make, onClick, saveFile, setText } from "../dom.ts";
import { onFilePicked } from "../files.ts";
import type { Store } from "../storage.ts";
import { canRun, megabytes, showAdvice } from "./advice.ts";
import { CodeBox } from "./code.ts";
import { check, type Progress, type Report, tryInput, type Watch, zipSuite } from "./jobs.ts";
import { type Code, isRunnable, LANGUAGES, languageOfFile, type Runnable } from "./languages.ts";
import { marksIn } from "./marks.ts";
import { card, reportParts } from "./report.ts";
import { Trouble } from "./tools.ts";

/** A report with the code that it is about, or the key of a message. */
type Shown = ({ report: Report; code: Code } | { key: string; cause?: string; retry?(): void }) & {
  /** Set where it is about the current input, and so lasts only until the next solve. */
  solves?: number;
};

export class Panel {
  readonly #app: App;
  readonly #box: CodeBox;
  readonly #dialog = byId("checker", HTMLDialogElement);
  readonly #shown = new Map<string, Shown | null>();
  #job: { game: string; cancel: AbortController } | null = null;

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#box = new CodeBox(app, store, (switchedLanguage) => {
      if (switchedLanguage) showAdvice(app, this.#box.code);
      this.#showControls();
    });
    onClick("check-my-code", () => this.open());
    onClick("check", () => this.#check());
    onClick("try-input", () => this.#tryInput());
    onClick("check-cancel", () => this.#job?.cancel.abort());
    onClick("save-tests", () => this.#saveTests());
    onClick("save-code", () => {
      const { source, language } = this.#box.code;
      saveFile(LANGUAGES[language].file ?? "", new Blob([source]));
    });
    onFilePicked("open-code", "code-file", (file) => this.#box.takeFile(file));
    this.#takeKeysAndPastes();

    let game = app.summary.game;
    app.on("summary", () => {
      // Back and Forward can change the game under an open panel.
      if (game !== app.summary.game && this.#dialog.open) this.open();
      game = app.summary.game;
    });
  }

  open(): void {
    const app = this.#app;
    const { game, solves } = app.summary;
    if (this.#job && this.#job.game !== game) this.#job.cancel.abort();
    if ((this.#shown.get(game)?.solves ?? solves) !== solves) this.#shown.delete(game);
    byId("checker-title").textContent = `${app.game.title} · ${app.say("check_my_code")}`;
    if (!this.#dialog.open) this.#dialog.showModal();
    void this.#box.show().then(() => this.#markErrors());
    this.#showResult();
    // On a phone that would raise the keyboard over the panel.
    if (!matchMedia("(pointer: coarse)").matches) this.#box.editor.focus();
  }

  /** Takes a dropped file if the panel is open, or if the file is named as source code is. */
  takes(file: File): boolean {
    if (!this.#dialog.open && !languageOfFile(file.name)) return false;
    this.open();
    void this.#box.takeFile(file);
    return true;
  }

  #takeKeysAndPastes(): void {
    const inEditor = ({ target }: Event) => target instanceof Node && byId("code").contains(target);
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("check").click();
      // Tab indents, so this is the keyboard's way out.
      else if (event.key === "Escape" && inEditor(event)) byId("check-side").focus();
      else return;
      event.preventDefault();
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (!this.#dialog.open || inEditor(event) || !text) return;
      event.preventDefault();
      this.#box.takePaste(text);
    });
  }

  #check(): void {
    const { game } = this.#app.summary;
    this.#runCode(
      async (code, watch) => ({ report: await check(game, code, watch), code }),
      () => this.#check(),
    );
  }

  #tryInput(): void {
    const { game, solves, hidden } = this.#app.summary;
    const { fragment } = JSON.parse(this.#app.engine.workspace.link(false));
    if (!fragment) this.#show(game, { key: "no_valid_input", solves });
    else if (hidden) this.#show(game, { key: "answer_hidden", solves });
    else
      this.#runCode(
        async (code, watch) => ({ report: await tryInput(fragment, code, watch), code, solves }),
        () => this.#tryInput(),
      );
  }

  #saveTests(): void {
    const { game } = this.#app.summary;
    const before = this.#shown.get(game);
    const save = async (watch: Watch) => {
      saveFile(`${game}-tests.zip`, await zipSuite(game, watch));
      return before && "report" in before ? before : null;
    };
    void this.#start(save, () => this.#saveTests());
  }

  #runCode(job: (code: Runnable, watch: Watch) => Promise<Shown>, retry: () => void): void {
    const { code } = this.#box;
    if (!code.source.trim()) this.#show(this.#app.summary.game, { key: "no_code" });
    else if (isRunnable(code)) void this.#start((watch) => job(code, watch), retry);
  }

  async #start(work: (watch: Watch) => Promise<Shown | null>, retry: () => void): Promise<void> {
    const { game } = this.#app.summary;
    const cancel = new AbortController();
    this.#job = { game, cancel };
    this.#showProgress(null);
    this.#show(game, null);

    const watch = { signal: cancel.signal, onProgress: (now: Progress) => this.#showProgress(now) };
    const shown = await work(watch).catch((error: unknown): Shown => {
      if (cancel.signal.aborted) return { key: "cancelled" };
      const { code, cause } = error instanceof Trouble ? error : new Trouble("tools_failed", error);
      byId("by-command", HTMLDetailsElement).open = true;
      return { key: code, cause: String(cause), retry };
    });
    this.#job = null;
    this.#show(game, shown);
  }

  #show(game: string, shown: Shown | null): void {
    this.#shown.set(game, shown);
    if (!this.#dialog.open) return;
    this.#showResult();
    // A button that is disabled or gone would take the focus out of the panel with it.
    const focused = document.activeElement;
    if (!this.#dialog.contains(focused) || !focused?.checkVisibility())
      byId(this.#job ? "check-cancel" : "check-side").focus({ preventScroll: true });
    // Where the panel is one column, the result is below the editor.
    byId(this.#job ? "check-progress" : "check-result").scrollIntoView({ block: "nearest" });
  }

  #showProgress(progress: Progress | null): void {
    const app = this.#app;
    const bar = byId("check-bar", HTMLProgressElement);
    const share = progress && "share" in progress ? progress.share : undefined;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;

    let words = "";
    if (progress?.doing === "checking") words = progress.words[app.words.language];
    else if (progress?.doing === "downloading")
      words = app.say("downloading", megabytes(progress.bytes));
    else if (progress) words = app.say(progress.doing);
    setText(byId("check-doing"), words);
  }

  #showResult(): void {
    const shown = this.#shown.get(this.#app.summary.game);
    byId("check-result").replaceChildren(...(shown ? this.#partsOf(shown) : []));
    this.#markErrors();
    showAdvice(this.#app, this.#box.code);
    this.#showControls();
  }

  #partsOf(shown: Shown): HTMLElement[] {
    const app = this.#app;
    if ("report" in shown)
      return reportParts(app, shown.report, shown.code, (line) => this.#box.editor.focus(line));
    if (!shown.retry) return [card("plain", app.say(shown.key))];
    const retry = make("button", { id: "check-retry", onclick: shown.retry }, app.say("retry"));
    return [card("plain", app.say(shown.key), hint(shown.cause ?? ""), retry)];
  }

  /** The report on show, and whether the code is still as it was for it. */
  #report(): { report?: Report; isCurrent: boolean } {
    const shown = this.#shown.get(this.#app.summary.game);
    if (!shown || !("report" in shown)) return { isCurrent: true };
    const { source, language } = this.#box.code;
    return {
      report: shown.report,
      isCurrent: shown.code.source === source && shown.code.language === language,
    };
  }

  #markErrors(): void {
    const { report, isCurrent } = this.#report();
    this.#box.editor.mark(report && isCurrent ? marksIn(report.outcome.en.log) : []);
  }

  #showControls(): void {
    const { code } = this.#box;
    const busy = this.#job !== null;
    byId("check-actions").hidden = busy || !canRun(code);
    byId("check", HTMLButtonElement).disabled = busy || !canRun(code);
    byId("save-tests", HTMLButtonElement).disabled = busy;
    byId("check-progress").hidden = !busy;
    byId("check-size").hidden = busy;
    byId("check-intro").hidden = canRun(code) && (busy || byId("check-result").hasChildNodes());
    const { report, isCurrent } = this.#report();
    byId("check-result").hidden = report !== undefined && !canRun(code);
    byId("check-stale").hidden = isCurrent || !canRun(code);
  }
}
