// The ways into My code, which are all that the first load has of it.
import type { App } from "../app.ts";
import { onClick } from "../dom.ts";
import { type Brought, isBatch } from "../files.ts";
import { OnDemand, type Wish } from "../on-demand.ts";
import { importPart } from "../parts.ts";
import { isInCode } from "../place.ts";
import type { Store } from "../storage/store.ts";
import type { Whence } from "./arrivals.ts";
import type { CodePart, LinkedCode } from "./part.ts";
import type { CheckRequest, CheckResult } from "./script.ts";
import { languageOfFile } from "./source-files.ts";
import { ToolError } from "./tool-error.ts";

type Entry = typeof import("./part.ts");

/** The build writes it in, and so leaves My code out of the site's own script. */
declare const ONE_FILE: boolean;

export class MyCode {
  readonly #app: App;
  readonly #code: OnDemand<CodePart>;
  #awaitedLink: string | undefined;

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#code = new OnDemand(app, "code", async () => {
      const entry = await (ONE_FILE ? import("./part.ts") : importPart<Entry>("myCode"));
      return entry.load(app, store);
    });
    onClick("check-my-code", () => this.open());
    // A quick hand pastes before the editor is there.
    document.addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text/plain");
      if (text && isInCode(app) && !this.#code.part) this.takeCode(text);
    });
  }

  /** The link whose code is on show, or is about to be. */
  get linkOnShow(): string | undefined {
    const { part } = this.#code;
    if (!isInCode(this.#app)) return undefined;
    return part ? part.panel.box.guest?.link : this.#awaitedLink;
  }

  open(): void {
    this.#code.enter(({ panel }) => panel.open());
  }

  /** Takes files in My code, or elsewhere if they may be programs. */
  takes(files: Brought[]): boolean {
    const whence = this.#whence;
    const mayBeCode = (file: Brought) => isBatch([file]) || languageOfFile(this.#app, file.name);
    if (whence === "elsewhere" && !files.some(mayBeCode)) return false;
    this.#bring(({ arrivals }) => arrivals.takeFiles(files, whence));
    return true;
  }

  takeCode(source: string): void {
    const whence = this.#whence;
    this.#bring(({ arrivals }) => arrivals.takeCode(source, whence));
  }

  showLinked(linked: LinkedCode): void {
    this.#awaitedLink = linked.link;
    this.#bring((part) => part.showLinked(linked));
  }

  async check(request: CheckRequest): Promise<CheckResult> {
    const part = await this.#code.load().catch((cause: unknown) => {
      throw new ToolError("download_failed", cause);
    });
    return part.check(request);
  }

  /** What is brought belongs to the problem on show now, wherever the user goes during the wait. */
  #bring(wish: Wish<CodePart>): void {
    const { problem } = this.#app.summary;
    this.#code.enter(wish, () => this.#app.summary.problem === problem);
  }

  /** Nobody means to edit a link's code that they have not seen yet. */
  get #whence(): Whence {
    const awaitsLink = !this.#code.part && this.#awaitedLink !== undefined;
    return isInCode(this.#app) && !awaitsLink ? "here" : "elsewhere";
  }
}
