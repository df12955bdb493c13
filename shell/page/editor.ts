// The text box: typing, undo, and the files that fill it.
import { utf8 } from "../utf8.ts";
import type { App } from "./app.ts";
import type { Panel } from "./check/panel.ts";
import { byId, isField, notify, onClick, setText } from "./dom.ts";
import { bytesOf, onFileDropped, onFilePicked } from "./files.ts";
import { takePastes } from "./pastes.ts";

/** Above the judge's sizes, laying out the box would freeze the page for seconds. */
const LONGEST_SHOWN = 1_000_000;

const BURST_PAUSE_MS = 1000;

export function showText(shown: boolean): void {
  byId("input").hidden = !shown;
  byId("show-text").hidden = shown;
}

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
function takeTyping(app: App, input: HTMLTextAreaElement): void {
  let last = { type: "", caret: -1, time: 0 };
  let moved = false;
  input.addEventListener("beforeinput", ({ isComposing }) => {
    moved =
      !isComposing && (input.selectionStart !== last.caret || input.selectionEnd !== last.caret);
  });
  input.addEventListener("input", (event) => {
    const type = event instanceof InputEvent ? event.inputType : "";
    const now = { type, caret: input.selectionEnd, time: performance.now() };
    app.run((workspace) => {
      if (moved || now.type !== last.type || now.time - last.time > BURST_PAUSE_MS)
        workspace.endBurst();
      workspace.type(utf8(input.value));
    });
    last = now;
  });
}

// The box's own undo is lost whenever it is filled from outside, so the workspace's replaces it.
function takeUndo(app: App, input: HTMLTextAreaElement): void {
  const travel = (back: boolean) =>
    app.run((workspace) => (back ? workspace.undo() : workspace.redo()));
  onClick("undo", () => travel(true));
  onClick("redo", () => travel(false));
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (event.target !== input && isField(event.target)) return;
    if (event.code !== "KeyZ" && event.code !== "KeyY") return;
    event.preventDefault();
    travel(event.code === "KeyZ" && !event.shiftKey);
  });
}

export function setUpEditor(app: App, panel: Panel): void {
  const input = byId("input", HTMLTextAreaElement);
  takeTyping(app, input);
  onClick("show-text", () => showText(true));
  takePastes(app, input, {
    file: (file) => loadFile(app, file),
    code: (source) => panel.takeCode(source),
  });
  onFilePicked("open", "file", (file) => loadFile(app, file));
  onFileDropped((file) => panel.takes(file) || loadFile(app, file));
  takeUndo(app, input);

  let shownFills = -1;
  app.on("language", () => {
    input.placeholder = app.say("input_hint");
  });
  app.on("summary", () => {
    const { boxFills, canUndo, canRedo, footer } = app.summary;
    if (boxFills !== shownFills) {
      shownFills = boxFills;
      const text = app.wasm.workspace.text();
      showText(text.length <= LONGEST_SHOWN);
      input.value = text;
      input.setSelectionRange(0, 0);
    }
    byId("undo", HTMLButtonElement).disabled = !canUndo;
    byId("redo", HTMLButtonElement).disabled = !canRedo;
    setText(byId("footer"), footer);
  });
}
