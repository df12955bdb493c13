// The keys of "My code", and pastes that land beside its editor.
import type { App } from "../app.ts";
import { byId, isField } from "../dom.ts";
import { isInCode } from "../place.ts";

function inEditor({ target }: Event): boolean {
  return target instanceof Node && byId("code").contains(target);
}

function isEditorOnShow(app: App): boolean {
  return (
    isInCode(app) &&
    byId("marking").hidden &&
    byId("maker").hidden &&
    !byId("dialog", HTMLDialogElement).open
  );
}

export function takeKeysAndPastes(app: App, takePaste: (text: string) => void): void {
  document.addEventListener("keydown", (event) => {
    if (event.isComposing || !isEditorOnShow(app)) return;
    const button = event.target === byId("own-input") ? "try-input" : "check";
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId(button).click();
    // Tab indents, so this is the keyboard's way out.
    else if (event.key === "Escape" && inEditor(event)) byId("pane").focus();
    else return;
    event.preventDefault();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!isEditorOnShow(app) || inEditor(event) || isField(event.target) || !text) return;
    event.preventDefault();
    takePaste(text);
  });
}
