// "My code": its buttons start jobs, and it keeps its parts in step.
import { runtimeOf, TOOLCHAINS } from "../../languages/list.ts";
import { exerciseKey } from "../../sandbox/protocol.ts";
import { byId, make, notify, onClick, saveFile } from "../dom.ts";
import type { ToDo } from "../homework/to-do.ts";
import { isInCode } from "../place.ts";
import { isDraft } from "../problems/collection.ts";
import type { Problems } from "../problems/problems.ts";
import { modelOf } from "../problems/reading.ts";
import type { Store } from "../storage/store.ts";
import { Activity, progressInPanel, type Work } from "./activity.ts";
import { canRun, showAdvice } from "./advice.ts";
import { CodeBox } from "./code-box.ts";
import { offerEarlierCode } from "./earlier-code.ts";
import { zipSuite } from "./jobs.ts";
import type { Ways } from "./next-steps.ts";
import { OwnInput } from "./own-input.ts";
import { type Pane, Panes } from "./panes.ts";
import { preloadAfterEdit, preloadAfterRun, startPreload, type Wanted } from "./preload.ts";
import { partsOf } from "./report.ts";
import { hasFailed, type Result } from "./result.ts";
import { Results, type Subject } from "./results.ts";
import { type SharedCode, showWhoseCode } from "./shared-code.ts";
import type { Statements } from "./statement.ts";
import { NOWHERE, type StepperPainter, Stepping } from "./stepping.ts";
import { type Judge, onInput, onSamples, onTests, sent } from "./submissions.ts";
import type { CodeApp } from "./words.ts";

const LONGEST_INPUT_IN_NOTE = 300;

export class Panel {
  readonly box: CodeBox;
  /** Whoever can load the model solutions sets it. */
  showModel = () => {};

  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #statements: Statements;
  readonly #problems: Problems;
  readonly #toDo: ToDo;
  readonly #ownInput: OwnInput;
  readonly #panes: Panes;
  readonly #results: Results;
  readonly #stepping: Stepping;
  /** The stepper goes with whichever result was last on show. */
  #slot: Subject["slot"] = "result";
  #activity: Activity | null = null;
  #ended: Promise<void> = Promise.resolve();

  constructor(
    app: CodeApp,
    store: Store,
    statements: Statements,
    problems: Problems,
    toDo: ToDo,
    painter: StepperPainter,
  ) {
    this.#toDo = toDo;
    this.#problems = problems;
    this.#app = app;
    this.#store = store;
    this.#statements = statements;
    this.#ownInput = new OwnInput(app, store, statements);
    this.#panes = new Panes(app, (pane) => {
      if (pane === "result") this.#slot = "result";
      if (pane === "input") this.#slot = "inputResult";
      if (isInCode(app)) this.#showResult();
    });
    this.#results = new Results(app, () => this.#subject);
    let isTyping = false;
    const noteKey = ({ ctrlKey, metaKey }: KeyboardEvent) => {
      isTyping = !ctrlKey && !metaKey;
    };
    byId("code").addEventListener("keydown", noteKey, { capture: true });
    this.box = new CodeBox(app, store, {
      onChange: (switchedLanguage) => {
        if (switchedLanguage) this.#showAdvice();
        this.#preload(
          switchedLanguage ? startPreload : (wanted) => preloadAfterEdit(wanted, isTyping),
        );
        isTyping = false;
        this.#showControls();
        this.#showRecording();
      },
      onAdoption: (shared, hadOwn) => {
        shared.isAdopted = true;
        for (const slot of ["result", "inputResult"] as const)
          this.#results.set({ ...this.#subject, slot }, shared[slot] ?? null);
        showWhoseCode(app, null);
        if (hadOwn) notify(app.say("code_adopted"));
        app.refresh();
      },
    });
    offerEarlierCode(app, store, this.box, () => this.showCode(null));
    this.#stepping = new Stepping(app, painter, () => this.box.editor);
    onClick("check", () => this.#check());
    onClick("run-samples", () => this.#submit(onSamples(statements.samples)));
    onClick("try-input", () => {
      const input = this.#ownInput.read();
      if (input) void this.#submit(onInput(input), "input");
      else this.#show(this.#subject, null);
    });
    onClick("check-cancel", () => this.#activity?.cancel());
    onClick("save-tests", () => this.#saveTests());
    onClick("save-code", () => {
      const { source, language } = this.box.code;
      saveFile(TOOLCHAINS[language].file ?? "", new Blob([source]));
    });

    const onShow = () => ({
      subject: exerciseKey(app.onShow) + store.codeKeyOf(app.exercise),
      language: app.language,
    });
    let shown = onShow();
    app.on("summary", () => {
      const before = shown;
      shown = onShow();
      const hasLeftRow = this.box.shared?.from === "row" && app.marks?.row === undefined;
      if (shown.subject !== before.subject || hasLeftRow) {
        this.box.shared = null;
        this.#panes.show("problem");
      } else if (shown.language === before.language) return;
      if (isInCode(app)) this.#fill();
    });
  }

  /** For a game, as a link's fragment. Empty unless the code on show has failed on one, or is said to. */
  get failingInput(): string {
    const result = this.#results.get(this.#subject);
    if (result && "claimed" in result) return sent(result.claimed);
    const { reported } = this.#results;
    if (!reported?.report.en.input || !hasFailed(reported.report)) return "";
    if (this.#results.isStaleFor(this.box.code)) return "";
    if (this.#app.opened) return reported.input?.text ?? reported.report.en.input;
    return reported.input?.fragment ?? reported.report.en.link?.split("#")[1] ?? "";
  }

  /** Shows shared code, or for null the user's own. */
  showCode(shared: SharedCode | null): void {
    this.box.shared = shared;
    if (shared?.from !== "row") this.#app.marks = null;
    this.#app.refresh();
    const { result } = shared ?? {};
    if (shared) this.#panes.show(result ? "result" : "problem");
    this.open();
    this.#app.refresh();
    byId("guest").scrollIntoView({ block: "nearest" });
    if (result && "report" in result)
      void this.#stepping
        .fetchGlyphsFor(result.report.recordedRun)
        .then(() => this.#app.tell("command"));
  }

  /** With the user's own code. */
  showStatement(): void {
    this.showCode(null);
    this.#panes.show("problem");
    // Where the panel is one column, it is below the editor.
    byId("check-side").scrollIntoView({ block: "nearest" });
  }

  /** Once the page has gone to My code. */
  open(): void {
    this.#fill();
    // On a phone that would raise the keyboard over the result.
    if (!matchMedia("(pointer: coarse)").matches) this.box.editor.focus();
  }

  /** In place of any job that is under way. It settles once the check has begun. */
  async checkAnew(): Promise<void> {
    this.#activity?.cancel();
    await this.#ended;
    await this.#check();
  }

  #fill(): void {
    const { opened } = this.#app;
    byId("maker").hidden = !isDraft(opened);
    byId("app").classList.toggle("making", isDraft(opened));
    if (opened && isDraft(opened)) return void this.#problems.showMaker(opened);
    showWhoseCode(this.#app, this.box.shared);
    this.#statements.show(() => {
      this.#ownInput.show();
      this.#showControls();
    });
    this.#ownInput.show();
    this.#activity?.show();
    void this.box.show().then(() => this.#markErrors());
    this.#showResult();
    this.#preload(startPreload);
  }

  #preload(start: (wanted: Wanted) => void): void {
    const { code } = this.box;
    const runtime = runtimeOf(code);
    const exercise = this.#app.opened ? null : this.#app.exercise;
    if (runtime && !this.#activity && !this.box.shared) start({ ...code, runtime, exercise });
  }

  /** A job only refines the result on show, and the code has changed since. A new one may replace it. */
  get #isOvertaken(): boolean {
    return this.#activity?.hasResult === true && this.#results.isStaleFor(this.box.code);
  }

  get #subject(): Subject {
    const { problem, variant } = this.#app.onShow;
    return { problem, variant, shared: this.box.shared, slot: this.#slot };
  }

  #check(): Promise<void> {
    const { exercise } = this.#app;
    const isOwn = !this.box.shared;
    return this.#submit(onTests((code) => isOwn && this.#toDo.notePass(exercise, code)));
  }

  #saveTests(): void {
    const name = this.#app.opened ? this.#app.title : this.#app.summary.problem;
    const before = this.#results.reported;
    const save = this.#problems.workOn(this.#app.exercise, async (problem, watch) => {
      saveFile(`${name}-tests.zip`, await zipSuite(problem, watch));
      return before;
    });
    this.#ended = this.#start(save, () => this.#saveTests());
  }

  /** `pane` is where its result is to be read. */
  async #submit(judge: Judge, pane: Pane = "result"): Promise<void> {
    // The language of code that was pasted in a hurry may be yet to be guessed.
    await this.box.settled();
    if (this.#isOvertaken) {
      this.#activity?.cancel();
      await this.#ended;
    }
    if (this.#activity) return;
    const { code } = this.box;
    const runtime = runtimeOf(code);
    this.#panes.show(canRun(code) ? pane : "result");
    const subject = this.#subject;
    if (!code.source.trim()) return this.#show(subject, { phrase: "no_code" });
    if (!runtime || !canRun(code)) return this.#show(subject, null);
    const work = this.#problems.workOn(this.#app.exercise, async (problem, watch) => {
      const found = await judge(problem, { ...code, runtime }, watch, (early) => {
        if (this.#activity) this.#activity.hasResult = true;
        this.#show(subject, { ...early, code, runtime });
      });
      await this.#stepping.fetchGlyphsFor(found.report.recordedRun);
      return { ...found, code, runtime };
    });
    this.#ended = this.#start(work, () => this.#submit(judge, pane));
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
    if (isVerdict && isInCode(this.#app)) this.#preload(preloadAfterRun);
  }

  #show(subject: Subject, result: Result | null): void {
    this.#results.set(subject, result);
    if (!isInCode(this.#app)) return;
    this.#showResult();
    // A button that is disabled or gone would take the focus out of the panel with it.
    const focused = document.activeElement;
    if (focused?.matches("body, :disabled") || !focused?.getClientRects().length)
      byId(this.#activity ? "check-cancel" : "pane").focus({ preventScroll: true });
    // Where the panel is one column, the result is below the editor.
    if (!byId("code").contains(focused)) byId("check-side").scrollIntoView({ block: "nearest" });
  }

  get #ways(): Ways {
    const homework = this.#toDo.onShow;
    const next = homework && this.#toDo.firstToDo(homework);
    return {
      goToLine: (line) => this.box.editor.focus(line),
      pointAt: (pointer) =>
        this.#results.isStaleFor(this.box.code) || this.#stepping.pointAt(pointer),
      leadsFrom: (execution) => this.#stepping.leadsFrom(execution),
      firstSteps: this.#stepping.firstSteps,
      stepThrough: (traceStep) => {
        this.#panes.show("steps");
        if (traceStep !== undefined) this.#stepping.seek(traceStep);
        byId("stage").classList.add("by-pointer");
        byId("stage").focus({ preventScroll: true });
      },
      runOn: (input) => this.#submit(onInput(input)),
      replaceSource: (source) => {
        if (!this.#results.isStaleFor(this.box.code)) this.box.editor.replace(source);
        void this.#check();
      },
      showModel: () => this.showModel(),
      isOwn: !this.box.shared,
      hasModel: !this.#app.opened || modelOf(this.#problems.library.onShow) !== undefined,
      hidesAnswers: !this.#app.marks && (homework !== undefined || this.#app.summary.hidesAnswers),
      inHomework: homework && { next: next && (() => this.#toDo.show(next)) },
      hasPassed: (problem) => this.#store.hasPassed(problem),
    };
  }

  #showResult(): void {
    const result = this.#results.get(this.#subject);
    byId("check-result").replaceChildren(...(result ? partsOf(this.#app, result, this.#ways) : []));
    this.#markErrors();
    this.#showAdvice();
    this.#showControls();
  }

  #showAdvice(): void {
    const limits = this.#results.reported?.report[this.#app.language].limits;
    showAdvice(this.#app, this.box.code, limits ?? []);
  }

  #markErrors(): void {
    this.box.editor.mark(this.#results.marksFor(this.box.code));
    this.#showRecording();
  }

  #showRecording(): void {
    const { code } = this.box;
    const isStepping = this.#panes.open === "steps";
    const recordedRun = (canRun(code) && this.#results.reported?.report.recordedRun) || null;
    this.#stepping.show(recordedRun, isStepping);
    // The lines of a recording mean nothing once the code has changed.
    if (this.#results.isStaleFor(code)) this.#stepping.pointAt(NOWHERE);
    else
      this.#stepping.pointAt(
        isStepping && recordedRun
          ? null
          : this.#results.pointerFor(code, this.#stepping.firstSteps),
      );
    byId("steps-note").replaceChildren(...this.#noteOnSteps(recordedRun?.input));
  }

  #noteOnSteps(input?: string): (Node | string)[] {
    const app = this.#app;
    if (input !== undefined && this.#results.isStaleFor(this.box.code))
      return [app.say("code_changed")];
    if (input !== undefined) {
      const rows = input.slice(0, LONGEST_INPUT_IN_NOTE).trimEnd().split("\n");
      const cut = input.length > LONGEST_INPUT_IN_NOTE ? "…" : "";
      return [app.say("stepping_on"), ...rows.map((row) => make("code", {}, row)), cut];
    }
    const hasNone = this.#results.reported && !this.#activity;
    return [app.say(hasNone ? "steps_need_recording" : "steps_need_run")];
  }

  #showControls(): void {
    const { code } = this.box;
    const busy = this.#activity !== null;
    for (const id of ["check", "run-samples", "try-input"])
      byId(id, HTMLButtonElement).disabled = busy && !this.#isOvertaken;
    byId("save-tests", HTMLButtonElement).disabled = busy;
    byId("run-samples").hidden = this.#app.opened !== null && this.#statements.samples.length === 0;
    byId("check-progress").hidden = !busy;
    byId("check-idle").hidden = canRun(code) && (busy || byId("check-result").hasChildNodes());
    byId("code-keys").hidden = !canRun(code);
    byId("check-result").hidden = this.#results.reported !== null && !canRun(code);
    byId("check-stale").hidden = !this.#results.isStaleFor(code) || !canRun(code);
  }
}
