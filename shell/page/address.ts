// The address bar follows the work, and Back and Forward move between loaded inputs.
import { utf8 } from "../utf8.ts";
import type { App } from "./app.ts";
import type { CodeLinks } from "./code/code-links.ts";
import type { MyCode } from "./code/my-code.ts";
import { afterPaint, notify } from "./dom.ts";
import { type Learn, lessonIn } from "./learn/learn.ts";
import { goTo, goToProblem, isInCode, leaveLearn, marksFragment } from "./place.ts";
import { collectionOf, fragmentOf, problemIn } from "./problems/collection.ts";
import { fromDraft } from "./storage/drafts.ts";
import type { Draft } from "./storage/kinds.ts";
import { LargeTexts } from "./storage/large-texts.ts";
import type { Store } from "./storage/store.ts";
import { saveView, type View } from "./storage/view.ts";
import { isLong, type TextBox } from "./text-box/box.ts";

/** Safari throws after 100 updates in 30 seconds. */
const UPDATE_DELAY_MS = 400;

/** Firefox refuses longer addresses. */
const LONGEST_FRAGMENT = 1_000_000;

/** Browsers take 10 to 20 ms to put each million characters into an entry. */
const LONGEST_IN_ENTRY = 2_000_000;

/** What this page wrote into a history entry. */
interface Entry {
  fragment: string;
  game: string;
  lineage?: string | undefined;
  /** Where a link would not bring back the very text. */
  draft?: Draft | undefined;
  /** A draft whose text is among the large texts, under its edit id. */
  textless?: Draft;
  /** A link whose code was on show. */
  visiting?: string | undefined;
  isInCode?: boolean;
}

function ownEntry(): Entry | null {
  const entry: Entry | null = history.state;
  return entry?.fragment === location.hash.slice(1) ? entry : null;
}

/** What was in the bar before the page last changed it. */
let formerHash = location.hash;

function record(isNew: boolean, fragment: string, entry: Entry | null): void {
  if (fragment !== location.hash.slice(1)) formerHash = location.hash;
  const url = location.pathname + location.search + (fragment && `#${fragment}`);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", url);
  } catch {
    // Too many updates, or too large an entry: the bar only falls behind.
  }
}

interface Parts {
  store: Store;
  box: TextBox;
  learn: Learn;
  myCode: MyCode;
  codeLinks: CodeLinks;
}

/** Settles once the view that was left is back, or else the present entry's input is open. */
export async function setUpAddress(app: App, parts: Parts, left: View | null): Promise<void> {
  const { store, box, learn, myCode, codeLinks } = parts;
  const { drafts } = store;
  const { workspace } = app.wasm;
  const largeTexts = new LargeTexts("nimbell.history");
  let databaseRefuses = false;
  /** The present entry, while its text is on the way from the database. */
  let awaited: Entry | null = null;
  let timer = 0;
  let stamp = "";
  let lesson: string | null = null;
  let needsEntry = false;
  let wasOpened = false;

  const stampNow = () =>
    workspace.linkStamp() +
    Boolean(codeLinks.onShow) +
    isInCode(app) +
    app.opened +
    (myCode.following ?? marksFragment(app));

  const storeAsLargeText = ({ text, origin, lineage: editId }: Draft) => {
    // The database drops its oldest texts, so what the user wrote must not go there.
    if (text.length <= LONGEST_IN_ENTRY || origin === "written" || !editId || databaseRefuses)
      return false;
    if (!largeTexts.knows(editId))
      largeTexts.put(editId, text).catch(() => {
        databaseRefuses = true;
        writeLater();
      });
    return true;
  };

  const write = () => {
    lesson = learn.fragment;
    // A whole visit to Learn is one entry.
    const crosses = (lesson === null) !== (lessonIn(location.hash) === null);
    // Play has no folder's problem and no table, so Back must lead to the one that was left for it.
    const ofCode =
      myCode.following ?? marksFragment(app) ?? (app.opened && fragmentOf(app, app.opened));
    const hasLeftProblem = wasOpened && !ofCode;
    const isNew = needsEntry || crosses || hasLeftProblem;
    wasOpened = Boolean(ofCode) && !myCode.following;
    needsEntry = false;
    clearTimeout(timer);
    timer = 0;
    stamp = stampNow();
    if (awaited && !isNew) return;
    awaited = null;
    const apart = lesson ?? ofCode;
    if (apart) return record(isNew, apart, null);
    // A link that failed to open stays in the bar, to be looked at or mended.
    if (app.summary.error?.refused && !crosses && !hasLeftProblem) return;
    const game = app.summary.problem;
    const fragment = workspace.linkWithin(LONGEST_FRAGMENT);
    const draft = drafts.of(game);
    const entry: Entry = {
      fragment,
      game,
      lineage: draft?.lineage,
      visiting: codeLinks.onShow,
      isInCode: isInCode(app),
    };
    if (draft && (!fragment || draft.origin !== "given")) {
      if (storeAsLargeText(draft)) entry.textless = { ...draft, text: "" };
      else entry.draft = draft;
    }
    record(isNew, fragment, entry);
  };

  const writeOnceSolved = () => timer && app.summary.shareSolved === null && write();

  const writeLater = () => {
    clearTimeout(timer);
    timer = window.setTimeout(writeOnceSolved, UPDATE_DELAY_MS);
  };

  // A long link is slow to write or replace, so the answer and the stage are painted first.
  // A long solve is not waited for, or Back and a reload would find no entry meanwhile.
  const writeSoon = () => {
    if (!isLong(box.text) && !isLong(location.hash)) return write();
    writeLater();
    afterPaint(() => afterPaint(() => timer && write()));
  };

  const reopen = ({ game, lineage: editId, draft }: Entry) => {
    app.run(() => {
      if (!draft) return workspace.openLink(utf8(location.hash));
      workspace.openDocument(game, fromDraft(draft));
      workspace.resumeLink(utf8(location.hash));
    });
    if (editId) drafts.adopt(game, editId);
  };

  /** A number that the site's collection lacks is left to the workspace, which says so. */
  const followToProblem = async (id: string) => {
    const { hash } = location;
    const { problems } = /^#\d+$/.test(hash) ? await collectionOf(app) : { problems: null };
    if (hash !== location.hash) return true;
    if (problems?.every((member) => `problem/${member.id}` !== id)) return false;
    goToProblem(app, id, "run");
    write();
    return true;
  };

  const follow = async () => {
    const entry = ownEntry();
    const place = lessonIn(location.hash);
    needsEntry = false;
    wasOpened = false;
    awaited = null;
    // The entry has changed already, so what was still to be written does not belong in it.
    clearTimeout(timer);
    timer = 0;
    if (place !== null) return learn.open(place);
    if (myCode.followsToHomework(location.hash.slice(1))) return;
    const problem = problemIn(app, location.hash);
    if (problem && (await followToProblem(problem))) return;
    if (app.opened || app.marks) {
      app.opened = null;
      app.marks = null;
      app.redraw();
    }
    leaveLearn(app);
    // The code goes out of the bar at once, lest it be passed on unawares.
    if (codeLinks.open(location.hash, "run")) return write();
    // The entry's input is still open, and any edits to it are newer than the entry.
    const isOpen = entry?.lineage && entry.lineage === drafts.of(entry.game)?.lineage;
    if (isOpen) app.run(() => workspace.select(entry.game));
    else if (entry?.textless) {
      awaited = entry;
      const text = await largeTexts.fetch(entry.lineage ?? "");
      // The user may have gone on meanwhile.
      if (awaited !== entry || needsEntry) return;
      awaited = null;
      if (text) reopen({ ...entry, draft: { ...entry.textless, text } });
      else if (entry.fragment) reopen(entry);
      else notify(app.say("input_gone"));
    } else if (entry) reopen(entry);
    else if (location.hash.length > 1) app.run(() => workspace.openLink(utf8(location.hash)));
    if (entry?.visiting) codeLinks.reopen(entry.visiting);
    else if (entry?.isInCode) myCode.open();
    else if (entry || app.summary.error?.refused) goTo(app, "play");
    writeSoon();
  };

  // Storage has put the work back already, and the entry is left for Back if it holds older work.
  const resume = (view: View) => {
    needsEntry = ownEntry()?.lineage !== drafts.of(app.summary.problem)?.lineage;
    if (view.visiting) codeLinks.reopen(view.visiting);
    else if (view.isInCode) myCode.open();
    writeSoon();
  };

  const opened = left ? resume(left) : follow();
  addEventListener("popstate", follow);
  app.on("saved", () => {
    const isInBar =
      awaited ||
      learn.fragment ||
      app.opened ||
      myCode.following ||
      marksFragment(app) ||
      (app.summary.error?.refused && !ownEntry());
    const view = { isInCode: isInCode(app), visiting: codeLinks.onShow };
    saveView(store.areas, isInBar ? null : view, formerHash);
  });
  app.on("leaving", () => timer && write());
  app.on("loaded", () => {
    needsEntry = true;
    writeSoon();
  });
  app.on("refresh", () => {
    // After the command is over, since leaving Learn may be only a part of it.
    if (lesson !== learn.fragment) queueMicrotask(write);
    if (stamp === stampNow()) return;
    stamp = stampNow();
    writeLater();
  });
  return opened;
}
