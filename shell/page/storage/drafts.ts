// Carries the workspace's documents, and the user's place in each game, to and from storage.
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import type { Document } from "../wasm.ts";
import { type Areas, isString } from "./areas.ts";
import { type Draft, INPUTS } from "./kinds.ts";
import { newId } from "./overflow.ts";
import { type Kept, SavedVersions } from "./saved-versions.ts";

/** A problem's document as it was last seen. */
interface Seen {
  draft: Draft;
  revision: number;
  loads: number;
  isPinned: boolean;
  isShared: boolean;
}

export function fromDraft(draft: Draft): Document {
  const { text, moves, hidden } = draft;
  return { text, variant: moves, hidden, origin: INPUTS.originOf(draft) };
}

export class Drafts {
  readonly versions: SavedVersions<Draft>;

  readonly #app: App;
  readonly #areas: Areas;
  readonly #seen = new Map<string, Seen>();
  /** The problems that have been on show since the last save. */
  readonly #visited = new Set<string>();
  readonly #displaced: Kept<Draft>[] = [];

  constructor(app: App, areas: Areas) {
    this.#app = app;
    this.#areas = areas;
    this.versions = new SavedVersions(areas, INPUTS);
  }

  restore(): void {
    const { workspace } = this.#app.wasm;
    for (const { id } of this.#app.problems) {
      const draft = this.versions.open(id);
      if (draft) workspace.restore(id, fromDraft(draft));
      const place = this.#areas.read("sessionStorage", `place.${id}`, isString);
      if (place) workspace.resumeLink(utf8(place));
      this.#seen.set(id, { ...this.#look(id, draft?.lineage), isShared: true });
    }
  }

  of(game: string): Draft | undefined {
    return this.#seen.get(game)?.draft;
  }

  /** For an input that has come back from the browser's history. */
  adopt(game: string, editId: string): void {
    const seen = this.#seen.get(game);
    if (seen) seen.draft = { ...seen.draft, lineage: editId };
  }

  /** Must see every change, so that none overwrites a text unnoticed. */
  catchUp(): void {
    const { workspace } = this.#app.wasm;
    this.#visited.add(this.#app.summary.problem);
    for (const [id, before] of this.#seen) {
      if (workspace.revisionOf(id) === before.revision) continue;
      const edited = workspace.loadsOf(id) === before.loads;
      const after = this.#look(id, edited ? before.draft.lineage : undefined);
      this.#seen.set(id, after);
      const kept = this.versions.change(
        id,
        before.draft,
        after.draft,
        edited ? "edited" : "replaced",
      );
      // One paste after another is routine, and so is typing over a text.
      const routine = edited || [before, after].every(({ draft }) => draft.origin === "brought");
      if (kept && !routine) this.#displaced.push(kept);
    }
  }

  /** The first half of save(), which may be done ahead of it. */
  pin(): void {
    for (const [id, seen] of this.#seen) {
      if (!seen.isPinned) this.versions.pin(id, seen.draft);
      seen.isPinned = true;
    }
  }

  /** `displaced` are the texts that were moved aside, where the user should hear of it. */
  save(): { saved: boolean[]; displaced: Kept<Draft>[] } {
    const saved = [];
    this.catchUp();
    this.pin();
    for (const [id, seen] of this.#seen) {
      if (!seen.isShared) saved.push(this.versions.share(id, seen.draft));
      seen.isShared = true;
    }
    for (const id of this.#visited)
      this.#areas.writeOrRemove(`place.${id}`, this.#app.wasm.workspace.bookmarkOf(id));
    this.#visited.clear();
    this.#visited.add(this.#app.summary.problem);
    return { saved, displaced: this.#displaced.splice(0) };
  }

  #look(id: string, editId = newId()): Seen {
    const { workspace } = this.#app.wasm;
    const { text, variant, hidden, origin } = this.#app.documentOf(id);
    return {
      draft: { text, moves: variant, hidden, origin, lineage: editId },
      revision: workspace.revisionOf(id),
      loads: workspace.loadsOf(id),
      isPinned: false,
      isShared: false,
    };
  }
}
