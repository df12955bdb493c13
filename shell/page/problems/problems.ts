// What the user can do with problems that are folders: open, make, share and remove them.
import type { MainModule } from "../../../build/wasm/my_code.mjs";
import type { Code } from "../../languages/list.ts";
import type { Refusal } from "../../sandbox/folders.ts";
import type { Exercise, Folder, FolderFile } from "../../sandbox/protocol.ts";
import { manifest, OutdatedError } from "../../sandbox/tools.ts";
import type { Work } from "../code/activity.ts";
import type { Problem, Watch } from "../code/jobs.ts";
import type { CodeApp } from "../code/words.ts";
import { choice, closeDialog, hint, showDialog } from "../dialogs.ts";
import { byId, make, saveFile } from "../dom.ts";
import type { Brought } from "../files.ts";
import { filesAmong } from "../found-files.ts";
import { goToProblem } from "../place.ts";
import { linkParts } from "../share.ts";
import type { Store } from "../storage/store.ts";
import { fragmentOf } from "./collection.ts";
import { type Draft, draftOf, folderOf, newDraft } from "./draft.ts";
import { Library } from "./library.ts";
import { packLink, usedPartOf } from "./links.ts";
import { Maker } from "./maker.ts";
import { type OpenFolder, withChecker } from "./reading.ts";

/** The user's programs, which follow a problem. */
export interface Codes {
  copy(from: string, to: string): void;
  forget(problem: string): void;
}

export class Problems {
  readonly library: Library;

  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #module: MainModule;
  readonly #codes: () => Codes;

  constructor(app: CodeApp, store: Store, module: MainModule, codes: () => Codes) {
    this.#app = app;
    this.#store = store;
    this.#module = module;
    this.#codes = codes;
    this.library = new Library(app, store);
  }

  /** The user's words for a refusal, or for a failure of the tools. */
  wordsFor(trouble: Refusal | { cause: unknown }): string {
    const app = this.#app;
    if ("refusal" in trouble) return trouble.refusal[app.language];
    if (trouble.cause instanceof OutdatedError) return app.say("page_outdated");
    return app.say(manifest ? "part_failed" : "needs_site");
  }

  askToOpen(objection = ""): void {
    const app = this.#app;
    const pickerWith = (id: string, title: string, kind: Partial<HTMLInputElement>) => {
      const picker = make("input", { id, type: "file", hidden: true, ...kind });
      picker.onchange = () => {
        status.textContent = app.say("loading");
        void this.take([...(picker.files ?? [])], false);
      };
      return [make("button", { id: `${id}-button`, onclick: () => picker.click() }, title), picker];
    };
    const status = make(
      "p",
      { id: "problem-status", className: objection && "warning", role: "alert" },
      objection,
    );
    showDialog(
      app.say("open_problem"),
      make("p", {}, app.say("problem_forms")),
      make(
        "div",
        { className: "actions" },
        ...pickerWith("problem-files", app.say("pick_zip"), { multiple: true }),
        ...pickerWith("problem-folder", app.say("pick_folder"), { webkitdirectory: true }),
      ),
      status,
    );
  }

  /** Gives its id, or the words for why it cannot be opened. */
  async add(folder: Folder): Promise<string | { objection: string }> {
    const added = await this.library.add(folder).catch((cause: unknown) => ({ cause }));
    return typeof added === "string" ? added : { objection: this.wordsFor(added) };
  }

  /** Gives whether they were taken for a problem. */
  async take(brought: Brought[], onlyIfSure: boolean): Promise<boolean> {
    const { isHidden: isPassedOver, MOST_FILES } = this.#module;
    const added = await filesAmong({ isPassedOver, mostFiles: Number(MOST_FILES) }, brought)
      .then((files) => this.library.addFiles(files, onlyIfSure))
      .catch((cause: unknown) => (onlyIfSure ? null : { cause }));
    if (typeof added === "string") this.#open(added);
    else if (added) this.askToOpen(this.wordsFor(added));
    return added !== null;
  }

  async showMaker(id: string): Promise<void> {
    const app = this.#app;
    const edited = id.startsWith("edit/") ? id.slice("edit/".length) : null;
    const folder = edited ? await this.library.own.get(edited) : undefined;
    const maker = new Maker(app, this.#store, id, (folder && draftOf(folder)) ?? newDraft());
    const save = async (draft: Draft) => {
      const added = await this.add(folderOf(draft));
      if (typeof added !== "string") return added.objection;
      if (edited && edited !== added) await this.#replace(edited, added);
      // The draft is all that would be left of a problem that the browser could not keep.
      if (this.library.own.isSaved(added)) maker.discard();
      this.#open(added);
      return "";
    };
    const saveZip = (draft: Draft) => this.saveZip(draft.title, folderOf(draft).files);
    await maker.show({ save, saveZip }, () => app.opened === id);
  }

  /** The buttons under a statement. */
  actionsFor(id: string, open: OpenFolder): HTMLElement {
    const app = this.#app;
    const button = (name: "edit" | "share" | "save" | "remove", onclick: () => unknown) =>
      make("button", { id: `${name}-problem`, onclick }, app.say(`${name}_problem`));
    const isOwn = id.startsWith("own/");
    return make(
      "div",
      { className: "actions" },
      isOwn && draftOf(open.folder) ? button("edit", () => goToProblem(app, `edit/${id}`)) : "",
      button("share", () => this.share()),
      button("save", () => this.saveZip(app.title, usedPartOf(open).files)),
      isOwn ? button("remove", () => this.#askToRemove(id)) : "",
    );
  }

  /** The buttons for a problem that could not be read. */
  waysOut(id: string, onclick: () => void): HTMLElement {
    const app = this.#app;
    const remove = make(
      "button",
      { onclick: () => this.#askToRemove(id) },
      app.say("remove_problem"),
    );
    const retry = make("button", { id: "problem-retry", onclick }, app.say("retry"));
    return make(
      "div",
      { className: "actions" },
      retry,
      this.#store.ownProblems.has(id) ? remove : "",
    );
  }

  /** A job's work, which begins once a folder has been read. */
  workOn(exercise: Exercise, work: (problem: Problem, watch: Watch) => ReturnType<Work>): Work {
    const isGame = this.#app.problems.some(({ id }) => id === exercise.problem);
    return async (watch) => {
      const problem = isGame ? exercise : await this.library.open(exercise.problem);
      if ("refusal" in problem) return { phrase: "problem_unread", cause: this.wordsFor(problem) };
      return work(problem, watch);
    };
  }

  /** The problem on show. */
  async share(): Promise<void> {
    const app = this.#app;
    const [id, open] = [app.opened ?? "", this.library.onShow];
    if (!open || !id.startsWith("own/"))
      return showDialog(
        app.say("share_problem"),
        ...linkParts(app, () => (open ? fragmentOf(app, id) : "new")),
      );
    const packed = await packLink(id, open);
    const onclick = () => this.saveZip(app.title, usedPartOf(open).files);
    showDialog(
      app.say("share_problem"),
      make("p", { id: "share-note" }, app.say("solution_is_shared")),
      ...(packed
        ? linkParts(app, () => this.#module.linkToProblem(packed))
        : [hint(app.say("too_large_for_link"))]),
      make(
        "div",
        { className: "actions" },
        make("button", { id: "share-file", onclick }, app.say("save_problem")),
      ),
    );
  }

  /** Null if it is too large. */
  async fragmentWith(code: Code, input: string): Promise<string | null> {
    const open = this.library.onShow;
    const packed = open && (await packLink(this.#app.opened ?? "", open, { code, input }));
    return packed ? this.#module.linkToProblem(packed) : null;
  }

  /** Gives the user's words for a failure, or nothing. */
  async saveZip(title: string, files: FolderFile[]): Promise<string> {
    try {
      const zip = await withChecker((checker) => checker.zip(files));
      saveFile(`${title}.zip`, new Blob([zip], { type: "application/zip" }));
      return "";
    } catch (cause) {
      return this.wordsFor({ cause });
    }
  }

  /** A problem that is opened again after a change keeps the code that was written for it. */
  #open(id: string): void {
    const titleOf = (each: string) => this.#app.titles.get(each)?.en;
    const namesakes = [...this.#store.ownProblems].filter(
      ([other, { en }]) => other !== id && en === titleOf(id),
    );
    for (const [other] of namesakes) this.#codes().copy(other, id);
    closeDialog();
    goToProblem(this.#app, id);
  }

  async #replace(old: string, id: string): Promise<void> {
    this.#codes().copy(old, id);
    if (!this.library.own.isSaved(id)) return;
    const { areas } = this.#store;
    const input = areas.read(
      "localStorage",
      `owninput.${old}`,
      (value) => typeof value === "string",
    );
    if (input) areas.write("localStorage", `owninput.${id}`, input);
    this.#codes().forget(old);
    await this.library.remove(old);
  }

  #askToRemove(id: string): void {
    const app = this.#app;
    const remove = choice(() => this.#remove(id), app.say("remove_problem"));
    showDialog(app.title, make("p", {}, app.say("remove_question")), remove);
  }

  async #remove(id: string): Promise<void> {
    this.#app.load(() => {});
    this.#codes().forget(id);
    await this.library.remove(id);
    byId("problems").click();
  }
}
