// Checks a file again whenever it is saved, in a browser that lets a page keep hold of one.
import { withPlainLineEnds } from "../../line-ends.ts";
import { byId, notify, onClick, setText } from "../dom.ts";
import { codeIn, isBatch, workFileAmong } from "../files.ts";
import { isInCode } from "../place.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

/** No event tells of a save. */
const POLL_MS = 500;

/** An editor may replace a file by removing it first. */
const MOST_FAILED_POLLS = 6;

type Picker = (options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>;

interface Watched {
  handle: FileSystemFileHandle;
  problem: string;
  savedAt: number;
  source: string;
  failedPolls: number;
}

export class FileWatcher {
  readonly #app: CodeApp;
  readonly #panel: Panel;
  #watched: Watched | null = null;
  #picker = (window as { showOpenFilePicker?: Picker }).showOpenFilePicker?.bind(window);

  constructor(app: CodeApp, panel: Panel) {
    this.#app = app;
    this.#panel = panel;
    onClick("stop-watching", () => this.#watch(null));
    app.on("summary", () => this.#showStatus());
    this.#showStatus();
  }

  /** Gives whether the browser has such a picker. */
  pick(take: (files: File[]) => void): boolean {
    this.#picker?.({ multiple: true })
      .then((handles) => this.#open(handles, take))
      .catch((cause: Error) => {
        if (cause.name === "AbortError") return;
        // A frame or a school's policy may refuse it.
        this.#picker = undefined;
        byId("code-file").click();
      });
    return this.#picker !== undefined;
  }

  async #open(handles: FileSystemFileHandle[], take: (files: File[]) => void): Promise<void> {
    const { problem } = this.#app.onShow;
    const files = await Promise.all(handles.map((handle) => handle.getFile()));
    const [[handle], [file]] = [handles, files];
    const isOwn =
      !isBatch(files) && !workFileAmong(files) && this.#panel.box.shared?.from !== "row";
    take(files);
    const code = isOwn && file && (await codeIn(this.#app, file));
    if (handle && file && code)
      this.#watch({
        handle,
        problem,
        savedAt: file.lastModified,
        source: code.source,
        failedPolls: 0,
      });
  }

  #watch(watched: Watched | null): void {
    this.#watched = watched;
    this.#showStatus();
    if (watched) void this.#poll(watched);
  }

  async #poll(watched: Watched): Promise<void> {
    while (watched === this.#watched) {
      if (this.#isInSight(watched)) await this.#takeSave(watched);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** A save that comes while the user is elsewhere waits for their return. */
  #isInSight({ problem }: Watched): boolean {
    const app = this.#app;
    const isOwnCodeOnShow = isInCode(app) && byId("marking").hidden && !this.#panel.box.shared;
    return Boolean(isOwnCodeOnShow) && problem === app.onShow.problem;
  }

  async #takeSave(watched: Watched): Promise<void> {
    const file = await watched.handle.getFile().catch(() => null);
    watched.failedPolls = file ? 0 : watched.failedPolls + 1;
    if (watched.failedPolls > MOST_FAILED_POLLS) {
      this.#watch(null);
      notify(this.#app.say("watched_file_gone"));
    }
    // A file is empty for a moment while it is being written.
    if (!file?.size || file.lastModified === watched.savedAt) return;
    const code = await codeIn(this.#app, file);
    if (!code || watched !== this.#watched || !this.#isInSight(watched)) return;

    const { box } = this.#panel;
    // What was typed here since is kept, as whatever a file replaces is. Earlier saves are not.
    if (withPlainLineEnds(box.code.source) === withPlainLineEnds(watched.source))
      box.editor.replace(code.source);
    else box.take(code);
    Object.assign(watched, { savedAt: file.lastModified, source: code.source });
    await this.#panel.checkAnew();
  }

  #showStatus(): void {
    const app = this.#app;
    const name = this.#watched?.problem === app.onShow.problem && this.#watched.handle.name;
    setText(byId("code-saved"), name ? `${name} ${app.say("watching")}` : app.say("code_saved"));
    byId("stop-watching").hidden = !name;
  }
}
