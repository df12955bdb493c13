// The rule that own text is never lost, over far more sequences than a browser has time for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Areas } from "../../shell/page/storage/areas.ts";
import { type Draft, INPUTS } from "../../shell/page/storage/kinds.ts";
import { SavedVersions } from "../../shell/page/storage/saved-versions.ts";
import { dice } from "../support/inputs.ts";

function storageOf(room = Number.POSITIVE_INFINITY): Storage {
  const methods = {
    getItem: (key: string) => storage[key] ?? null,
    removeItem: (key: string) => delete storage[key],
    setItem(key: string, value: string) {
      if (Object.values({ ...storage, [key]: value }).join("").length > room)
        throw new Error("full");
      storage[key] = value;
    },
  };
  const storage = Object.create(methods);
  return storage;
}

const draftOf = (text: string, origin: Draft["origin"]) => ({
  text,
  moves: "",
  hidden: false,
  origin,
});

class Tab {
  readonly versions: SavedVersions<Draft>;
  readonly storages;
  draft: Draft;

  constructor(localStorage: Storage, sessionStorage = storageOf()) {
    this.storages = { localStorage, sessionStorage };
    this.versions = new SavedVersions(
      new Areas(this.storages, { onFault() {}, onStored() {} }),
      INPUTS,
    );
    this.draft = this.versions.open("game") ?? draftOf("example", "given");
    this.versions.pin("game", this.draft);
  }

  put(draft: Draft, how: "edited" | "replaced"): boolean {
    this.versions.change("game", this.draft, draft, how);
    this.draft = draft;
    return this.versions.save("game", draft);
  }

  reloaded(): Tab {
    return new Tab(this.storages.localStorage, this.storages.sessionStorage);
  }

  /** All that the user can get at. */
  texts(): string[] {
    return [this.draft, ...this.versions.kept()].map(({ text }) => text);
  }
}

for (const room of [Number.POSITIVE_INFINITY, 1500]) {
  test(`whatever was said to be saved stays in reach, with room for ${room} characters`, () => {
    for (let seed = 1; seed <= 300; seed++) {
      const roll = dice(seed * 7919);
      const shared = storageOf(room);
      const tabs = [new Tab(shared), new Tab(shared), new Tab(shared)];
      const saved = [];
      for (let step = 0; step < 40; step++) {
        const at = roll(3) - 1;
        const [tab, note] = [tabs[at], `<${step}${String.fromCharCode(65 + step).repeat(9)}>`];
        const write = (text: string) =>
          tab.put(draftOf(text, "written"), "edited") && saved.push(note);
        const steps = [
          () => write(tab.draft.text + note),
          () => write(note),
          () => tab.put(draftOf(`link ${step}`, "given"), "replaced"),
          () => tab.put(draftOf(`paste ${step}`, "brought"), "replaced"),
          () => tabs.splice(at, 1, tab.reloaded()),
          () => tabs.splice(at, 1, new Tab(shared)),
        ];
        steps[roll(steps.length) - 1]();
      }
      const found = new Tab(shared).texts().join();
      assert.deepEqual(
        saved.filter((note) => !found.includes(note)),
        [],
        `seed ${seed}`,
      );
      if (room > 1500)
        assert.ok(
          saved.length > 0 &&
            tabs.every(({ versions }) => versions.kept().every((kept) => versions.isSaved(kept))),
        );
    }
  });
}

test("pastes give way to each other, and never push out what was written", () => {
  const tab = new Tab(storageOf());
  tab.put(draftOf("mine", "written"), "edited");
  for (let count = 0; count < 30; count++)
    tab.put(draftOf(`paste ${count}`, "brought"), "replaced");
  assert.deepEqual([tab.versions.kept().length, tab.texts().at(-1)], [21, "mine"]);
});

function afterThreePastes(): Tab {
  const tab = new Tab(storageOf(1000));
  for (const letter of "abc") tab.put(draftOf(letter.repeat(100), "brought"), "replaced");
  return tab;
}

const initialsIn = (tab: Tab) => tab.texts().map(([initial]) => initial);

test("nothing is deleted for a text that cannot fit, on show or kept", () => {
  const tab = afterThreePastes();
  assert.equal(tab.put(draftOf("x".repeat(1000), "brought"), "replaced"), false);
  assert.equal(tab.put(draftOf("d", "brought"), "replaced"), true);
  assert.deepEqual(initialsIn(tab), ["d", "x", "c", "b", "a"]);
  assert.deepEqual(initialsIn(tab.reloaded()), ["d", "c", "b", "a"]);
});

test("no more pastes make room than must, and those stay in reach of the tab", () => {
  const tab = afterThreePastes();
  assert.equal(tab.put(draftOf("x".repeat(500), "written"), "replaced"), true);
  assert.deepEqual(
    tab.versions.kept().map((kept) => tab.versions.isSaved(kept)),
    [true, true, false],
  );
  assert.deepEqual(initialsIn(tab.reloaded()), ["x", "c", "b"]);
});

test("a deleted text comes back as it was, and the same text under other rules is another", () => {
  const tab = afterThreePastes();
  const before = tab.versions.kept();
  tab.versions.delete(before[1]);
  assert.equal(tab.versions.add(before), true);
  assert.deepEqual(tab.reloaded().versions.kept(), before);
  tab.versions.add([{ ...before[0], moves: "1,2" }]);
  assert.equal(tab.versions.kept().length, 3);
});
