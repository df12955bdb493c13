// The text box: typing, undo, and the files that fill it.
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import type { MyCode } from "../code/my-code.ts";
import { byId, isField, notify, onClick, setText } from "../dom.ts";
import { type Brought, bytesOf, onFilesDropped, onFilesPicked } from "../files.ts";
import { isInLearn } from "../place.ts";
import { TextBox } from "../text-box/box.ts";
import type { Typing } from "../text-box/change.ts";
import { takePastes } from "./pastes.ts";

const BURST_PAUSE_MS = 1000;

async function loadFile(app: App, file: File): Promise<void> {
  if (file.size > Number(app.wasm.module.MAX_TEXT_BYTES)) {
    app.run((workspace) => workspace.refuseLongText());
    return;
  }
  const bytes = await bytesOf(file);
  if (bytes) app.load((workspace) => workspace.openFile(bytes));
  else notify(app.say("unreadable_file"));
}

/** One burst of typing, or of deleting, at one place is one step to undo. */
function typingHandler(app: App): (typing: Typing) => void {
  let last = { kind: "", caret: -1, time: 0 };
  return ({ text, kind, replaced, caret }) => {
    const time = performance.now();
    const moved = replaced && (replaced.start !== last.caret || replaced.end !== last.caret);
    app.run((workspace) => {
      if (moved || kind !== last.kind || time - last.time > BURST_PAUSE_MS) workspace.endBurst();
      workspace.type(utf8(text));
    });
    last = { kind, caret, time };
  };
}

// The box's own undo is lost whenever it is filled from outside, so the workspace's replaces it.
function takeUndo(app: App, box: TextBox): void {
  const travel = (back: boolean) =>
    app.run((workspace) => (back ? workspace.undo() : workspace.redo()));
  onClick("undo", () => travel(true));
  onClick("redo", () => travel(false));
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (isInLearn(app) || (!box.holds(event.target) && isField(event.target))) return;
    if (event.code !== "KeyZ" && event.code !== "KeyY") return;
    event.preventDefault();
    travel(event.code === "KeyZ" && !event.shiftKey);
  });
}

export function setUpInput(app: App, myCode: MyCode): TextBox {
  const box = new TextBox(typingHandler(app));
  const loadFirst = ([file]: Brought[]) => file instanceof File && loadFile(app, file);
  const open = (files: File[]) => myCode.takesWork(files) || loadFirst(files);
  takePastes(app, box, {
    file: (file) => open([file]),
    code: (source) => myCode.takeCode(source),
  });
  onFilesPicked("open", "file", open);
  onFilesDropped((files) => myCode.takesWork(files) || myCode.takes(files) || loadFirst(files));
  takeUndo(app, box);

  let shownFills = -1;
  let shownInput = "";
  app.on("language", () => {
    byId("input", HTMLTextAreaElement).placeholder = app.say("input_hint");
  });
  app.on("summary", () => {
    const { problem, boxFills, canUndo, canRedo, footer } = app.summary;
    if (boxFills !== shownFills) {
      shownFills = boxFills;
      const input = `${problem} ${app.wasm.workspace.loadsOf(problem)}`;
      box.fill(app.documentOf(problem).text, { isEdit: input === shownInput });
      shownInput = input;
    }
    byId("undo", HTMLButtonElement).disabled = !canUndo;
    byId("redo", HTMLButtonElement).disabled = !canRedo;
    setText(byId("footer"), footer);
  });
  return box;
}
