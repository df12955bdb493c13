// A place of the page whose part loads when it is first wanted, and the wait that stands in for it.
import type { App, Section } from "./app.ts";
import { byId, make, setText } from "./dom.ts";
import { goTo } from "./place.ts";
import { whyPartFailed } from "./release.ts";

type Status = "loading" | "part_failed" | "page_outdated";

export type Action<Part> = (part: Part) => void;

export class OnDemand<Part> {
  /** Null until it has come. */
  part: Part | null = null;

  readonly #app: App;
  readonly #place: Section;
  readonly #fetch: () => Promise<Part>;
  readonly #wait: HTMLElement;
  readonly #words: HTMLElement;
  readonly #retry: HTMLElement;
  #status: Status = "loading";
  #loading: Promise<Part> | null = null;
  #pending: { action: Action<Part>; isDue: () => boolean }[] = [];

  constructor(app: App, place: Section, fetch: () => Promise<Part>) {
    this.#app = app;
    this.#place = place;
    this.#fetch = fetch;
    this.#words = make("p", { id: `${place}-status`, role: "status" });
    this.#retry = make("button", { id: `${place}-retry`, onclick: () => this.enter(() => {}) });
    this.#wait = make("div", { id: `${place}-wait`, className: "wait" }, this.#words, this.#retry);
    byId("side").before(this.#wait);
    app.on("language", () => this.#say(this.#status));
    // Once the command is over, since an action sends commands of its own.
    app.on("command", () => queueMicrotask(() => this.#runPending()));
  }

  /** Goes to the place. The action runs once the part has loaded and the user is there. */
  enter(action: Action<Part>, isDue = () => true): void {
    goTo(this.#app, this.#place);
    this.#pending.push({ action, isDue });
    this.#runPending();
    // The wait says why it failed.
    this.load().catch(() => {});
  }

  /** It fails if a download does. */
  load(): Promise<Part> {
    this.#loading ??= this.#attempt();
    return this.#loading;
  }

  async #attempt(): Promise<Part> {
    this.#say("loading");
    try {
      this.part = await this.#fetch();
    } catch (cause) {
      this.#say(await whyPartFailed(cause));
      this.#loading = null;
      throw cause;
    }
    this.#wait.remove();
    this.#runPending();
    return this.part;
  }

  #runPending(): void {
    if (!this.part || this.#app.wasm.workspace.place() !== this.#place) return;
    const due = this.#pending.filter(({ isDue }) => isDue());
    this.#pending = this.#pending.filter((entry) => !due.includes(entry));
    for (const { action } of due) action(this.part);
  }

  #say(status: Status): void {
    this.#status = status;
    setText(this.#words, this.#app.say(status));
    setText(this.#retry, this.#app.say("retry"));
    this.#retry.hidden = status !== "part_failed";
  }
}
