// Gathers the user's work from the page and from storage, and merges other work into it.
import type { App } from "../app.ts";
import { type CodeBox, codeOf } from "../code/code-box.ts";
import { languageOfFile } from "../files.ts";
import { fromDraft } from "../storage/drafts.ts";
import {
  CODES,
  type Draft,
  INPUTS,
  isProgress,
  isWork,
  type StoredCode,
} from "../storage/kinds.ts";
import { isSame, type Kept, type Kind, type SavedVersions } from "../storage/saved-versions.ts";
import type { Store } from "../storage/store.ts";
import type { Texts, Work } from "./file.ts";

/** The inputs or the code of all problems. */
interface Holder<Value extends object> {
  kind: Kind<Value>;
  versions: SavedVersions<Value>;
  /** Of the problems that are no games. */
  knows(problem: string): boolean;
  /** The tab's own. */
  present(game: string): Value | undefined;
  replace(game: string, value: Value): void;
  /** As it must be kept to stay until the user deletes it. */
  permanent(value: Kept<Value>): Kept<Value>;
}

const isAny = (value: unknown): value is unknown => value !== undefined;

const stamped = <Value>(game: string, value: Value) => ({ ...value, game, time: Date.now() });

function isOwn<Value>(kind: Kind<Value>, value: Value | undefined): value is Value {
  return value !== undefined && isWork(kind.name, value) && kind.textOf(value).trim() !== "";
}

export class Transfer {
  readonly #app: App;
  readonly #store: Store;
  readonly #inputs: Holder<Draft>;
  readonly #code: Holder<StoredCode>;

  constructor(app: App, store: Store, box: CodeBox) {
    this.#app = app;
    this.#store = store;
    this.#inputs = {
      kind: INPUTS,
      knows: () => false,
      versions: store.drafts.versions,
      present: (game) => store.drafts.of(game),
      replace(game, draft) {
        if (game !== app.summary.problem) app.wasm.workspace.restore(game, fromDraft(draft));
        else app.load((workspace) => workspace.openDocument(game, fromDraft(draft)));
      },
      permanent: (draft) => ({ ...draft, origin: "written" }),
    };
    this.#code = {
      kind: CODES,
      knows: (problem) => problem.includes("/"),
      versions: store.codes,
      present: (game) => box.ownCode(game),
      replace: (game, code) => box.replaceOwn(game, codeOf(code)),
      permanent: (code) => code,
    };
  }

  gather(): Work {
    const { areas, inbox } = this.#store;
    this.#store.save();
    const code = this.#textsOf(this.#code);
    for (const { game, code: waiting } of inbox.stored()) {
      const language = languageOfFile(this.#app, waiting.file ?? "") ?? "other";
      code.earlier.push(stamped(game, { source: waiting.source, language }));
    }
    const progress = areas
      .keys("localStorage", "")
      .filter(isProgress)
      .sort()
      .map((key) => [key, areas.read("localStorage", key, isAny)])
      .filter(([, value]) => value !== null);
    return { inputs: this.#textsOf(this.#inputs), code, progress: Object.fromEntries(progress) };
  }

  /** Returns whether all of it will outlast the tab. */
  merge({ inputs, code, progress }: Work): boolean {
    const { areas } = this.#store;
    this.#store.save();
    // The smallest first, in case the room runs out.
    const known = areas.keys("localStorage", "");
    const saved = Object.entries(progress).map(
      ([key, value]) => known.includes(key) || areas.write("localStorage", key, value),
    );
    saved.push(this.#mergeTexts(this.#code, code), this.#mergeTexts(this.#inputs, inputs));
    // The lists and the lessons catch up as they do with another tab's work.
    dispatchEvent(new StorageEvent("storage"));
    return !saved.includes(false);
  }

  #textsOf<Value extends object>({ kind, versions, present: own }: Holder<Value>): Texts<Value> {
    const present = this.#app.problems.flatMap(({ id }) => {
      const value = own(id);
      return isOwn(kind, value) ? [stamped(id, value)] : [];
    });
    const earlier = versions.kept();
    // What another tab has written since.
    for (const [game, value] of versions.shared()) {
      const rival = present.find((other) => other.game === game);
      if (isOwn(kind, value) && !(rival && isSame(kind, rival, value)))
        (rival ? earlier : present).push(stamped(game, value));
    }
    return { present, earlier };
  }

  #mergeTexts<Value extends object>(holder: Holder<Value>, texts: Texts<Value>): boolean {
    const { kind, versions, permanent } = holder;
    const earlier = [...texts.earlier];
    const placed: Kept<Value>[] = [];
    const holds = (list: Kept<Value>[], value: Kept<Value>) =>
      list.some((other) => other.game === value.game && isSame(kind, other, value));

    for (const value of texts.present) {
      const { game } = value;
      const isVacant = !placed.some((other) => other.game === game);
      const isKnown = this.#app.problems.some(({ id }) => id === game) || holder.knows(game);
      const own = isKnown ? holder.present(game) : undefined;
      if (own && isSame(kind, own, value)) continue;
      // What is here gives way only once it is safely kept.
      if (
        isKnown &&
        isVacant &&
        (!isOwn(kind, own) || versions.add([permanent(stamped(game, own))]))
      ) {
        holder.replace(game, value);
        placed.push(value);
      } else {
        earlier.push(value);
      }
    }
    this.#store.save();

    // They last, or the file's pastes would push out those that were made here.
    const kept = versions.kept();
    const areKept = versions.add(earlier.filter((value) => !holds(kept, value)).map(permanent));
    const shared = versions.shared().map(([game, value]) => stamped(game, value));
    return areKept && placed.every((value) => holds(shared, value));
  }
}
