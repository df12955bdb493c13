// "My code": its buttons start jobs, and it keeps its parts in step.
import type { Exercise } from "../../sandbox/protocol.ts";
import { runtimeOf, TOOLCHAINS } from "../../toolchains/list.ts";
import type { App } from "../app.ts";
import { byId, onClick, saveFile } from "../dom.ts";
import { onFilePicked } from "../files.ts";
import { goTo, isInCode } from "../place.ts";
import type { Store } from "../storage/store.ts";
import { Activity, type Work } from "./activity.ts";
import { canRun, showAdvice } from "./advice.ts";
import { CodeBox, languageOfFile } from "./code.ts";
import { takeHeadStart } from "./head-start.ts";
import { check, type Report, type Submission, tryInput, type Watch, zipSuite } from "./jobs.ts";
import { takeKeysAndPastes } from "./keys.ts";
import { type Result, Results, subjectOf } from "./results.ts";
import { Stepping } from "./stepping.ts";

type Judge = (submission: Submission, watch: Watch) => Promise<Report>;

export class Panel {
  readonly #app: App;
  readonly #store: Store;
  readonly #box: CodeBox;
  readonly #results: Results;
  readonly #stepping: Stepping;
  #activity: Activity | null = null;

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#store = store;
    this.#results = new Results(app);
    this.#box = new CodeBox(app, store.codes, (switchedLanguage) => {
      if (switchedLanguage) {
        showAdvice(app, this.#box.code);
        this.#takeHeadStart();
      }
      this.#showControls();
      this.#showRecording();
    });
    this.#stepping = new Stepping(app, () => this.#box.editor);
    onClick("play", () => goTo(app, "play"));
    onClick("check-my-code", () => this.open());
    onClick("check", () => this.#check());
    onClick("try-input", () => this.#tryInput());
    onClick("check-cancel", () => this.#activity?.cancel());
    onClick("save-tests", () => this.#saveTests());
    onClick("save-code", () => {
      const { source, language } = this.#box.code;
      saveFile(TOOLCHAINS[language].file ?? "", new Blob([source]));
    });
    onFilePicked("open-code", "code-file", (file) => this.#box.takeFile(file));
    takeKeysAndPastes(app, this.#box);

    let shown = "";
    app.on("summary", () => {
      const before = shown;
      shown = `${subjectOf(app.summary)} ${app.language}`;
      if (shown !== before && isInCode(app)) this.#fill();
    });
  }

  open(): void {
    goTo(this.#app, "code");
    this.#fill();
    // On a phone that would raise the keyboard over the result.
    if (!matchMedia("(pointer: coarse)").matches) this.#box.editor.focus();
  }

  #fill(): void {
    this.#activity?.show();
    this.#results.dropIfInputChanged();
    void this.#box.show().then(() => this.#markErrors());
    this.#showResult();
    this.#takeHeadStart();
  }

  #takeHeadStart(): void {
    const { code } = this.#box;
    const runtime = runtimeOf(code);
    if (runtime && !this.#activity) takeHeadStart(runtime, code.source);
  }

  /** Takes a dropped file in "My code", or if the file is named as source code is. */
  takes(file: File): boolean {
    if (!isInCode(this.#app) && !languageOfFile(this.#app, file.name)) return false;
    this.open();
    void this.#box.takeFile(file);
    return true;
  }

  async takeCode(source: string): Promise<void> {
    this.open();
    await this.#box.show();
    await this.#box.takePaste(source);
  }

  /** With the variant as the core spells it. */
  get #exercise(): Exercise {
    return { problem: this.#app.summary.problem, variant: this.#app.ownRules?.variant ?? "" };
  }

  #check(): void {
    const exercise = this.#exercise;
    const judge: Judge = (submission, watch) => {
      const onVerdict = (report: Report) => {
        if (report.en.verdict === "pass" && !exercise.variant)
          this.#store.markPassed(exercise.problem);
        watch.onVerdict?.(report);
      };
      return check(exercise, submission, { ...watch, onVerdict });
    };
    void this.#submit(judge, () => this.#check());
  }

  #tryInput(): void {
    const { summary } = this.#app;
    const { revision, hidden } = summary;
    const { fragment } = this.#app.wasm.workspace.link(false);
    const judge: Judge = (submission, watch) => tryInput(fragment, submission, watch);
    if (!fragment) this.#show(summary, { phrase: "no_valid_input", revision });
    else if (hidden) this.#show(summary, { phrase: "answer_hidden", revision });
    else void this.#submit(judge, () => this.#tryInput(), revision);
  }

  #saveTests(): void {
    const exercise = this.#exercise;
    const before = this.#results.reported;
    const save: Work = async (watch) => {
      saveFile(`${exercise.problem}-tests.zip`, await zipSuite(exercise, watch));
      return before;
    };
    void this.#start(save, () => this.#saveTests());
  }

  async #submit(judge: Judge, retry: () => void, revision?: number): Promise<void> {
    // The language of code that was pasted in a hurry may be yet to be guessed.
    await this.#box.settled();
    if (this.#activity) return;
    const { code } = this.#box;
    const runtime = runtimeOf(code);
    if (!code.source.trim()) this.#show(this.#app.summary, { phrase: "no_code" });
    else if (runtime)
      void this.#start(async (watch) => {
        const { summary } = this.#app;
        const onVerdict = (report: Report) =>
          this.#show(summary, { report, code, runtime, revision });
        const report = await judge(
          { ...code, runtime },
          { ...watch, onVerdict, wantsRecording: () => true },
        );
        await this.#stepping.fetchGlyphsFor(report.evidence);
        return { report, code, runtime, revision };
      }, retry);
  }

  async #start(work: Work, retry: () => void): Promise<void> {
    const activity = new Activity(this.#app);
    this.#activity = activity;
    this.#show(activity.exercise, null);
    const result = await activity.run(work, retry);
    this.#activity = null;
    // A verdict stands, whatever becomes of the recording after it.
    const isVerdict = result !== null && "report" in result;
    this.#show(
      activity.exercise,
      isVerdict ? result : (this.#results.get(activity.exercise) ?? result),
    );
  }

  #show(exercise: Exercise, result: Result | null): void {
    this.#results.set(exercise, result);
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
    this.#results.show((line) => this.#box.editor.focus(line));
    this.#markErrors();
    showAdvice(this.#app, this.#box.code);
    this.#showControls();
  }

  #markErrors(): void {
    this.#box.editor.mark(this.#results.marksFor(this.#box.code));
    this.#showRecording();
  }

  #showRecording(): void {
    const { code } = this.#box;
    const evidence = canRun(code) ? this.#results.reported?.report.evidence : null;
    this.#stepping.show(evidence ?? null, !this.#results.isStaleFor(code));
  }

  #showControls(): void {
    const { code } = this.#box;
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
    byId("check-stale").hidden = !this.#results.isStaleFor(code) || !canRun(code);
  }
}
