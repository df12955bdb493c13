// Finds the problems that are folders by their ids: the user's own, the site's, and the examples.
import type { Refusal } from "../../sandbox/folders.ts";
import { type Folder, translated } from "../../sandbox/protocol.ts";
import { manifest } from "../../sandbox/tools.ts";
import type { CodeApp } from "../code/words.ts";
import { notify } from "../dom.ts";
import type { DiskFile } from "../found-files.ts";
import type { Store } from "../storage/store.ts";
import { collectionOf } from "./collection.ts";
import { OwnProblems } from "./own-problems.ts";
import { fromPortable, type PortableFolder, toPortable } from "./portable.ts";
import { downloaded, inCollection, type OpenFolder, openFolder, withChecker } from "./reading.ts";

export class Library {
  readonly own: OwnProblems;

  readonly #app: CodeApp;
  /** Only the latest is held, since its tests may be large. */
  #latest: { id: string; opening: Promise<OpenFolder | Refusal>; open?: OpenFolder } | undefined;

  constructor(app: CodeApp, store: Store) {
    this.#app = app;
    this.own = new OwnProblems(store);
  }

  /** The one on show, once it has been read. */
  get onShow(): OpenFolder | undefined {
    return this.#latest?.id === this.#app.opened ? this.#latest.open : undefined;
  }

  /** It fails if a download does, and then tries again at the next call. */
  open(id: string): Promise<OpenFolder | Refusal> {
    if (this.#latest?.id === id) return this.#latest.opening;
    const opening = this.#find(id).then((folder) =>
      "refusal" in folder ? folder : openFolder(this.#app, folder),
    );
    this.#latest = { id, opening };
    const forget = () => {
      if (this.#latest?.opening === opening) this.#latest = undefined;
    };
    opening.then((open) => {
      if ("refusal" in open) forget();
      else if (this.#latest?.opening === opening) this.#hold(id, open);
    }, forget);
    return opening;
  }

  /** Makes it one of the user's own, and gives its id. */
  async add(folder: Folder): Promise<string | Refusal> {
    const open = await openFolder(this.#app, folder);
    if ("refusal" in open) return open;
    const id = `own/${open.digest}`;
    // What is on show stays held.
    if (!this.onShow) this.#hold(id, open);
    const title = translated((language) => open.outline[language].title);
    this.#app.titles.set(id, title);
    if (!(await this.own.put(id, title, folder))) notify(this.#app.say("problem_unsaved"));
    return id;
  }

  /** Null if they may be something else, and `onlyIfSure` holds. */
  async addFiles(files: DiskFile[], onlyIfSure: boolean): Promise<string | Refusal | null> {
    const folder = await withChecker(async (checker) => checker.read(files, onlyIfSure));
    return folder && ("refusal" in folder ? folder : this.add(folder));
  }

  /** For the file of saved work. Those that would come to more bytes than that are only counted. */
  async ownAsPortable(
    mostBytes: number,
  ): Promise<{ problems: PortableFolder[]; tooLarge: number }> {
    const problems = [];
    let [room, tooLarge] = [mostBytes, 0];
    for (const id of this.own.ids) {
      const folder = await this.own.get(id);
      const size = folder?.files.reduce((sum, { bytes }) => sum + bytes.length, 0) ?? 0;
      if (size > room) tooLarge++;
      if (!folder || size > room) continue;
      room -= size;
      problems.push(toPortable(folder));
    }
    return { problems, tooLarge };
  }

  /** From such a file. Gives whether all will outlast the page. */
  async takeIn(problems: PortableFolder[]): Promise<boolean> {
    const outcomes = [];
    for (const folder of problems.map(fromPortable)) {
      const id = folder && (await this.add(folder).catch(() => null));
      outcomes.push(typeof id === "string" && this.own.isSaved(id));
    }
    return !outcomes.includes(false);
  }

  async remove(id: string): Promise<void> {
    if (this.#latest?.id === id) this.#latest = undefined;
    this.#app.titles.delete(id);
    await this.own.remove(id);
  }

  #hold(id: string, open: OpenFolder): void {
    this.#latest = { id, opening: Promise.resolve(open), open };
    this.#app.titles.set(
      id,
      translated((language) => open.outline[language].title),
    );
    this.#app.redraw();
  }

  async #find(id: string): Promise<Folder | Refusal> {
    const missing = { refusal: translated(() => this.#app.say("problem_missing")) };
    if (id.startsWith("own/")) return (await this.own.get(id)) ?? missing;

    const name = id.replace(/^\w+\//, "");
    const addresses = id.startsWith("example/")
      ? [manifest?.examples[name] ?? []].flat()
      : inCollection(
          (await collectionOf(this.#app)).problems.find((each) => each.id === name)?.pieces ?? [],
        );
    if (addresses.length === 0) return missing;
    const zip = { path: `${name}.zip`, file: await downloaded(addresses) };
    return (await withChecker(async (checker) => checker.read([zip], false))) ?? missing;
  }
}
