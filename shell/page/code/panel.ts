// "My code": its buttons start jobs, and it keeps its parts in step.
import { runtimeOf, TOOLCHAINS } from "../../languages/list.ts";
import { exerciseKey } from "../../sandbox/protocol.ts";
import { byId, notify, onClick, saveFile } from "../dom.ts";
import { isInCode } from "../place.ts";
import { offerKept } from "../storage/kept-list.ts";
import type { Store } from "../storage/store.ts";
import { Activity, progressInPanel, type Work } from "./activity.ts";
import { canRun, showAdvice } from "./advice.ts";
import { CodeBox, codeOf } from "./code-box.ts";
import { check, type Report, type Submission, tryInput, type Watch, zipSuite } from "./jobs.ts";
import { showTable } from "./marking-loader.ts";
import { startPreload } from "./preload.ts";
import type { Result } from "./report.ts";
import { Results, type Subject } from "./results.ts";
import { type SharedCode, showWhoseCode } from "./shared-code.ts";
import { type StepperPainter, Stepping } from "./stepping.ts";
import type { CodeApp } from "./words.ts";

type Judge = (submission: Submission, watch: Watch) => Promise<Report>;

export class Panel {
  readonly box: CodeBox;

  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #results: Results;
  readonly #stepping: Stepping;
  #activity: Activity | null = null;

  constructor(app: CodeApp, store: Store, painter: StepperPainter) {
    this.#app = app;
    this.#store = store;
    this.#results = new Results(app, () => this.#subject);
    this.box = new CodeBox(app, store, {
      onChange: (switchedLanguage) => {
        if (switchedLanguage) {
          showAdvice(app, this.box.code);
          this.#startPreload();
        }
        this.#showControls();
        this.#showRecording();
      },
      onAdoption: (shared, hadOwn) => {
        shared.isAdopted = true;
        this.#results.set(this.#subject, shared.result);
        showWhoseCode(app, null);
        if (hadOwn) notify(app.say("code_adopted"));
        app.refresh();
      },
    });
    offerKeptCode(app, store, this);
    this.#stepping = new Stepping(app, painter, () => this.box.editor);
    onClick("check", () => this.#check());
    onClick("try-input", () => this.#tryInput());
    onClick("check-cancel", () => this.#activity?.cancel());
    onClick("save-tests", () => this.#saveTests());
    onClick("save-code", () => {
      const { source, language } = this.box.code;
      saveFile(TOOLCHAINS[language].file ?? "", new Blob([source]));
    });

    let shown = { subject: exerciseKey(app.summary), language: app.language };
    app.on("summary", () => {
      const before = shown;
      shown = { subject: exerciseKey(app.summary), language: app.language };
      if (shown.subject !== before.subject) this.box.shared = null;
      else if (shown.language === before.language) return;
      if (isInCode(app)) this.#fill();
    });
  }

  /** As a link's fragment. Empty unless the code on show has failed on one. */
  get failingInput(): string {
    const result = this.#results.reported;
    if (!result?.report.en.input || ["pass", "inconclusive"].includes(result.report.en.verdict))
      return "";
    if (this.#results.isStaleFor(this.box.code)) return "";
    if (result.revision !== undefined) return this.#app.wasm.workspace.link(false).fragment;
    return result.report.en.link?.split("#")[1] ?? "";
  }

  /** Shows shared code, or for null the user's own. */
  showCode(shared: SharedCode | null): void {
    this.box.shared = shared;
    showTable(false);
    this.open();
    this.#app.refresh();
    const { result } = shared ?? {};
    if (result && "report" in result)
      void this.#stepping
        .fetchGlyphsFor(result.report.recordedRun)
        .then(() => this.#app.tell("command"));
  }

  /** Once the page has gone to My code. */
  open(): void {
    this.#fill();
    // On a phone that would raise the keyboard over the result.
    if (!matchMedia("(pointer: coarse)").matches) this.box.editor.focus();
  }

  #fill(): void {
    showWhoseCode(this.#app, this.box.shared);
    this.#activity?.show();
    this.#results.dropIfInputChanged();
    void this.box.show().then(() => this.#markErrors());
    this.#showResult();
    this.#startPreload();
  }

  #startPreload(): void {
    const { code } = this.box;
    const runtime = runtimeOf(code);
    if (runtime && !this.#activity && !this.box.shared) startPreload(runtime, code);
  }

  get #subject(): Subject {
    const { problem, variant } = this.#app.summary;
    return { problem, variant, shared: this.box.shared };
  }

  #check(): void {
    const { exercise } = this.#app;
    const counts = !exercise.variant && !this.box.shared;
    const judge: Judge = (submission, watch) => {
      const onVerdict = (report: Report) => {
        if (report.en.verdict === "pass" && counts) this.#store.markPassed(exercise.problem);
        watch.onVerdict?.(report);
      };
      return check(exercise, submission, { ...watch, onVerdict });
    };
    void this.#submit(judge, () => this.#check());
  }

  #tryInput(): void {
    const { revision, hidden } = this.#app.summary;
    const { fragment } = this.#app.wasm.workspace.link(false);
    const judge: Judge = (submission, watch) => tryInput(fragment, submission, watch);
    if (!fragment) this.#show(this.#subject, { phrase: "no_valid_input", revision });
    else if (hidden) this.#show(this.#subject, { phrase: "answer_hidden", revision });
    else void this.#submit(judge, () => this.#tryInput(), revision);
  }

  #saveTests(): void {
    const { exercise } = this.#app;
    const before = this.#results.reported;
    const save: Work = async (watch) => {
      saveFile(`${exercise.problem}-tests.zip`, await zipSuite(exercise, watch));
      return before;
    };
    void this.#start(save, () => this.#saveTests());
  }

  async #submit(judge: Judge, retry: () => void, revision?: number): Promise<void> {
    // The language of code that was pasted in a hurry may be yet to be guessed.
    await this.box.settled();
    if (this.#activity) return;
    const { code } = this.box;
    const subject = this.#subject;
    const runtime = runtimeOf(code);
    if (!code.source.trim()) this.#show(subject, { phrase: "no_code" });
    else if (runtime)
      void this.#start(async (watch) => {
        const onVerdict = (report: Report) =>
          this.#show(subject, { report, code, runtime, revision });
        const report = await judge(
          { ...code, runtime },
          { ...watch, onVerdict, wantsRecording: () => true },
        );
        await this.#stepping.fetchGlyphsFor(report.recordedRun);
        return { report, code, runtime, revision };
      }, retry);
  }

  async #start(work: Work, retry: () => void): Promise<void> {
    const subject = this.#subject;
    this.#activity = new Activity(this.#app, progressInPanel(this.#app, subject));
    this.#show(subject, null);
    let result = await this.#activity.run(work);
    this.#activity = null;
    if (result && "cause" in result) {
      byId("by-command", HTMLDetailsElement).open = true;
      result = { ...result, retry };
    }
    // A verdict stands, whatever becomes of the recording after it.
    const isVerdict = result !== null && "report" in result;
    this.#show(subject, isVerdict ? result : (this.#results.get(subject) ?? result));
  }

  #show(subject: Subject, result: Result | null): void {
    this.#results.set(subject, result);
    if (!isInCode(this.#app)) return;
    this.#showResult();
    // A button that is disabled or gone would take the focus out of the panel with it.
    const focused = document.activeElement;
    if (focused?.matches("body, :disabled") || !focused?.getClientRects().length)
      byId(this.#activity ? "check-cancel" : "check-side").focus({ preventScroll: true });
    // Where the panel is one column, the result is below the editor.
    byId(this.#activity ? "check-progress" : "check-result").scrollIntoView({ block: "nearest" });
  }

  #showResult(): void {
    this.#results.show((line) => this.box.editor.focus(line));
    this.#markErrors();
    showAdvice(this.#app, this.box.code);
    this.#showControls();
  }

  #markErrors(): void {
    this.box.editor.mark(this.#results.marksFor(this.box.code));
    this.#showRecording();
  }

  #showRecording(): void {
    const { code } = this.box;
    const recordedRun = canRun(code) ? this.#results.reported?.report.recordedRun : null;
    this.#stepping.show(recordedRun ?? null, !this.#results.isStaleFor(code));
  }

  #hasEarnedModel(): boolean {
    const result = this.#results.reported;
    const hasOne = this.#app.problem.chapter === "featured" && !this.#app.summary.variant;
    const hasPassed = result?.report.en.verdict === "pass" && result.revision === undefined;
    return hasOne && hasPassed && !this.box.shared && canRun(this.box.code);
  }

  #showControls(): void {
    const { code } = this.box;
    const busy = this.#activity !== null;
    byId("check-actions").hidden = !canRun(code);
    byId("try-input", HTMLButtonElement).disabled = busy;
    byId("check", HTMLButtonElement).disabled = busy || !canRun(code);
    byId("save-tests", HTMLButtonElement).disabled = busy;
    byId("check-progress").hidden = !busy;
    byId("check-size").hidden = busy;
    byId("check-intro").hidden = canRun(code) && (busy || byId("check-result").hasChildNodes());
    byId("check-rules").hidden = !this.#app.summary.variant || this.#results.reported !== null;
    byId("check-result").hidden = this.#results.reported !== null && !canRun(code);
    byId("show-model").hidden = !this.#hasEarnedModel();
    byId("check-stale").hidden = !this.#results.isStaleFor(code) || !canRun(code);
  }
}

/** "Earlier code" lists the programs that were replaced by others. */
function offerKeptCode(app: CodeApp, store: Store, panel: Panel): void {
  offerKept(app, {
    versions: store.codes,
    button: "show-kept-code",
    title: "kept_code",
    textOf: ({ source }) => source,
    detailOf: (kept) => TOOLCHAINS[codeOf(kept).language].title ?? app.say("another_language"),
    present: () => panel.box.code.source,
    reopen(kept) {
      if (kept.game !== app.summary.problem) app.load((workspace) => workspace.select(kept.game));
      panel.showCode(null);
      panel.box.replaceOwn(kept.game, codeOf(kept));
    },
  });
}
