// The ways into My code, which are all that the first load has of it.

import { ToolError } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { notify, onClick } from "../dom.ts";
import { addStyle, importPart } from "../download.ts";
import { type Brought, codeIn, isBatch, languageOfFile, workFileAmong } from "../files.ts";
import { type Action, OnDemand } from "../on-demand.ts";
import { isInCode } from "../place.ts";
import { isDraft } from "../problems/collection.ts";
import { whyPartFailed } from "../release.ts";
import type { Coming } from "../storage/inbox.ts";
import type { Store } from "../storage/store.ts";
import type { CodePart, LinkedCode } from "./part.ts";
import type { CheckRequest, PublicResult } from "./script.ts";

type Entry = typeof import("./part.ts");

/** The build writes it in, and so leaves My code out of the site's own script. */
declare const ONE_FILE: boolean;

/** The name of the program in main.c.txt or in a notebook, which only marking reads. */
const asHandedIn = (name: string) => name.replace(/\.txt$/i, "").replace(/ipynb$/i, "py");

export class MyCode {
  readonly #app: App;
  readonly #store: Store;
  readonly #code: OnDemand<CodePart>;
  #awaitedLink: string | undefined;
  #following: string | undefined;

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#store = store;
    this.#code = new OnDemand(app, "code", async () => {
      const [entry] = await (ONE_FILE
        ? Promise.all([import("./part.ts")])
        : Promise.all([importPart<Entry>("myCode"), addStyle("codeStyle")]));
      return entry.load(app, store);
    });
    onClick("check-my-code", () => this.open());
    for (const id of ["show-work", "show-work-code"])
      onClick(id, () => this.#withPart(({ work }) => work.show()));
    // The user may paste before the editor has loaded.
    document.addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text/plain");
      if (text && isInCode(app) && !isDraft(app.opened) && !this.#code.part) this.takeCode(text);
    });
  }

  /** The link whose code is on show, or is about to be. */
  get linkOnShow(): string | undefined {
    const { part } = this.#code;
    if (!isInCode(this.#app)) return undefined;
    return part ? part.panel.box.shared?.link : this.#awaitedLink;
  }

  /** The address of homework that is still being opened, which the bar must keep meanwhile. */
  get following(): string | undefined {
    return isInCode(this.#app) ? this.#following : undefined;
  }

  open(): void {
    this.#code.enter(({ panel }) => panel.open());
  }

  /** Takes files in My code, or elsewhere if they may be programs. */
  takes(files: Brought[]): boolean {
    const from = isInCode(this.#app) ? "here" : "elsewhere";
    if (isDraft(this.#app.opened) && !isBatch(files)) return true;
    const [first] = files;
    const hasTable = this.#store.lastTable !== null;
    const mayBeCode = (file: Brought) =>
      isBatch([file]) || languageOfFile(this.#app, hasTable ? asHandedIn(file.name) : file.name);
    if (from === "elsewhere" && !files.some(mayBeCode)) return false;
    if (!this.#code.part && !hasTable && first instanceof File && !isBatch(files))
      this.#takeOwn(codeIn(this.#app, first));
    else this.#bring(({ incoming }) => incoming.takeFiles(files, from));
    return true;
  }

  /** Gives whether the fragment is that of homework, as 9657,11694 is, or of a table of marks. */
  followsToHomework(fragment: string): boolean {
    this.#following = undefined;
    if (!/^(marks|homework)\/|^[\w-]+(,|%2C)/i.test(fragment) || /^n\d/.test(fragment))
      return false;
    this.#following = fragment;
    const follow = async (part: CodePart) => {
      await part.follow(fragment);
      if (this.#following === fragment) this.#following = undefined;
      this.#app.redraw();
    };
    this.#code.enter(follow, () => this.#following === fragment);
    return true;
  }

  setHomework(): void {
    void this.#withPart(({ setter }) => setter.show());
  }

  takeCode(source: string): void {
    this.#takeOwn({ source });
  }

  /** Takes a file of saved work or of homework, in any place. */
  takesWork(files: Brought[]): boolean {
    const file = workFileAmong(files);
    if (file) void this.#withPart((part) => part.openFile(file));
    return file !== undefined;
  }

  askToOpenProblem(): void {
    void this.#withPart(({ problems }) => problems.askToOpen());
  }

  /** Gives whether there is homework or a folder's problem to share. */
  shares(): boolean {
    if (isInCode(this.#app) && this.#code.part?.shareHomework()) return true;
    if (this.#app.opened) void this.#withPart(({ problems }) => problems.share());
    return this.#app.opened !== null;
  }

  showLinkedProblem(packed: number[], how: "load" | "run"): void {
    this.#code.enter((part) => part.showLinkedProblem(packed, how));
  }

  showLinked(linked: LinkedCode): void {
    this.#awaitedLink = linked.link;
    this.#bring((part) => part.showLinked(linked));
  }

  async check(request: CheckRequest): Promise<PublicResult> {
    const part = await this.#code.load().catch((cause: unknown) => {
      throw new ToolError("download_failed", cause);
    });
    return part.check(request);
  }

  /** Loads My code for an action, without going there. */
  async #withPart(action: Action<CodePart>): Promise<void> {
    await this.#code
      .load()
      .then(action, async (cause) => notify(this.#app.say(await whyPartFailed(cause))));
  }

  /** It becomes the user's own code, even if a link's code was about to be shown. */
  #takeOwn(code: Coming): void {
    this.#store.inbox.add(this.#store.codeKeyOf(this.#app.exercise), code);
    this.#awaitedLink = undefined;
    this.#bring(({ panel }) => panel.showCode(null));
  }

  /** What is brought belongs to the problem on show now, wherever the user goes during the wait. */
  #bring(action: Action<CodePart>): void {
    const { problem } = this.#app.onShow;
    this.#code.enter(action, () => this.#app.onShow.problem === problem);
  }
}
