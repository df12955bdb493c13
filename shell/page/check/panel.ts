// "My code": its buttons start jobs, and it keeps its parts in step.
import { type Code, runtimeOf, TOOLCHAINS } from "../../toolchains/list.ts";
import type { App } from "../app.ts";
import { byId, onClick, saveFile } from "../dom.ts";
import { type Brought, isBatch, onFilesPicked } from "../files.ts";
import type { GroupPart } from "../group/part.ts";
import { goTo, isInCode } from "../place.ts";
import type { Store } from "../storage/store.ts";
import { Activity, progressInPanel, type Work } from "./activity.ts";
import { canRun, showAdvice } from "./advice.ts";
import { CodeBox, languageOfFile } from "./code.ts";
import { groupLoader, showTable } from "./group.ts";
import { type Guest, showWhoseCode } from "./guest.ts";
import { takeHeadStart } from "./head-start.ts";
import { check, type Report, type Submission, tryInput, type Watch, zipSuite } from "./jobs.ts";
import { takeKeysAndPastes } from "./keys.ts";
import { type Result, Results } from "./results.ts";
import { Stepping } from "./stepping.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { manifest } from "./tools.ts";

type Judge = (submission: Submission, watch: Watch) => Promise<Report>;

export class Panel {
  readonly #app: App;
  readonly #store: Store;
  readonly #box: CodeBox;
  readonly #results: Results;
  readonly #stepping: Stepping;
  readonly #group: () => Promise<GroupPart | null>;
  #activity: Activity | null = null;

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#store = store;
    this.#results = new Results(app, () => this.#subject);
    this.#group = groupLoader(app, (guest) => this.visit(guest));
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
    onClick("mark-many", () => this.#mark([]));
    onClick("show-model", () => this.#showModel());
    onClick("guest-leave", () =>
      this.#box.guest?.from === "row" ? this.#mark([]) : this.visit(null),
    );
    onFilesPicked("open-code", "code-file", (files) => this.takes(files));
    takeKeysAndPastes(app, (text) => this.takeCode(text));
    byId("mark-many").hidden = manifest === null;

    let shown = { subject: "", language: "" };
    app.on("summary", () => {
      const before = shown;
      shown = { subject: subjectOf(app.summary), language: app.language };
      if (shown.subject !== before.subject) this.#box.guest = null;
      else if (shown.language === before.language) return;
      if (isInCode(app)) this.#fill();
    });
  }

  get code(): Code {
    return this.#box.code;
  }

  get guest(): Guest | null {
    return this.#box.guest;
  }

  /** As a link's fragment. Empty unless the code on show has failed on one. */
  get failingInput(): string {
    const result = this.#results.reported;
    if (!result?.report.en.input || ["pass", "inconclusive"].includes(result.report.en.verdict))
      return "";
    if (this.#results.isStaleFor(this.code)) return "";
    if (result.revision !== undefined) return this.#app.wasm.workspace.link(false).fragment;
    return result.report.en.link?.split("#")[1] ?? "";
  }

  /** Shows a guest's code, or for null the user's own. */
  visit(guest: Guest | null): void {
    this.#box.guest = guest;
    showTable(false);
    this.open();
    this.#app.refresh();
    const { result } = guest ?? {};
    if (result && "report" in result)
      void this.#stepping
        .fetchGlyphsFor(result.report.evidence)
        .then(() => this.#app.tell("command"));
  }

  open(): void {
    goTo(this.#app, "code");
    this.#fill();
    // On a phone that would raise the keyboard over the result.
    if (!matchMedia("(pointer: coarse)").matches) this.#box.editor.focus();
  }

  #fill(): void {
    showWhoseCode(this.#app, this.#box.guest);
    this.#activity?.show();
    this.#results.dropIfInputChanged();
    void this.#box.show().then(() => this.#markErrors());
    this.#showResult();
    this.#takeHeadStart();
  }

  #takeHeadStart(): void {
    const { code } = this.#box;
    const runtime = runtimeOf(code);
    if (runtime && !this.#activity && !this.#box.guest) takeHeadStart(runtime, code.source);
  }

  /** Takes files in "My code", or elsewhere if they may be programs. */
  takes(files: Brought[]): boolean {
    const [first] = files;
    const isSource = ({ name }: Brought) => languageOfFile(this.#app, name) !== null;
    if (!isInCode(this.#app) && !files.some((file) => isSource(file) || isBatch([file])))
      return false;
    const isMarking = !byId("marking").hidden || this.#box.guest?.from === "row";
    if (manifest && (isBatch(files) || (isMarking && isInCode(this.#app)))) {
      void this.#mark(files);
    } else if (first instanceof File) {
      this.#openToTake();
      void this.#box.takeFile(first);
    }
    return true;
  }

  async takeCode(source: string): Promise<void> {
    this.#openToTake();
    await this.#box.show();
    await this.#box.takePaste(source);
  }

  /** Code goes into the editor that is in sight. From elsewhere, it is the user's own. */
  #openToTake(): void {
    this.visit(isInCode(this.#app) ? this.#box.guest : null);
  }

  get #subject(): Subject {
    const { problem, variant } = this.#app.summary;
    return { problem, variant, guest: this.#box.guest };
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
    const { language } = this.#results.reported?.code ?? this.code;
    const source = (await this.#group())?.modelOf(problem, language);
    if (source && problem === this.#app.summary.problem)
      this.visit({ from: "model", code: { source, language }, result: null });
  }

  #check(): void {
    const { exercise } = this.#app;
    const counts = !exercise.variant && !this.#box.guest;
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
    await this.#box.settled();
    if (this.#activity) return;
    const { code } = this.#box;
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
        await this.#stepping.fetchGlyphsFor(report.evidence);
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

  #hasEarnedModel(): boolean {
    const result = this.#results.reported;
    const hasOne = this.#app.problem.chapter === "featured" && !this.#app.summary.variant;
    const hasPassed = result?.report.en.verdict === "pass" && result.revision === undefined;
    return hasOne && hasPassed && !this.#box.guest;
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
    byId("show-model").hidden = !this.#hasEarnedModel();
    byId("check-stale").hidden = !this.#results.isStaleFor(code) || !canRun(code);
  }
}
