// The text box, and every other way for text to come in: pastes, drops and files.
import { utf8 } from "../utf8.ts";
import type { App } from "./app.ts";
import { byId, isField, notify, onClick, setText } from "./dom.ts";
import { bytesOf, onFileDropped, onFilePicked } from "./files.ts";

/** Above the judge's sizes, laying out the box would freeze the page for seconds. */
const LONGEST_SHOWN = 1_000_000;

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

/** A piece of an input is inserted as usual, and a whole one may replace the box. */
function pasteIntoBox(app: App, input: HTMLTextAreaElement, text: string): void {
  const { value, selectionStart, selectionEnd } = input;
  const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
  if ((before + after).trim() === "") {
    app.load((workspace) => workspace.paste(utf8(text)));
    return;
  }
  // The box would change the line ends like this.
  const merged = before + text.replace(/\r\n?/g, "\n") + after;
  app.loadOrEdit((workspace) => {
    if (!workspace.pasteIntoBox(utf8(text), utf8(merged))) return "loaded";
    input.setRangeText(text, selectionStart, selectionEnd, "end");
    return "edited";
  });
}

function takePastes(app: App, input: HTMLTextAreaElement): void {
  document.addEventListener("paste", (event) => {
    if (byId("checker", HTMLDialogElement).open) return;
    if (event.target !== input && isField(event.target)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = event.clipboardData?.files[0];
    if (!text && !file) return;
    event.preventDefault();
    if (!text && file) return void loadFile(app, file);
    if (event.target === input) pasteIntoBox(app, input, text);
    else app.load((workspace) => workspace.paste(utf8(text)));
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

/** A dropped file is an input, unless `takenAsCode` says otherwise. */
export function setUpEditor(app: App, takenAsCode: (file: File) => boolean): void {
  const input = byId("input", HTMLTextAreaElement);
  input.addEventListener("input", () => app.run((workspace) => workspace.type(utf8(input.value))));
  onClick("show-text", () => showText(true));
  takePastes(app, input);
  onFilePicked("open", "file", (file) => loadFile(app, file));
  onFileDropped((file) => takenAsCode(file) || loadFile(app, file));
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
