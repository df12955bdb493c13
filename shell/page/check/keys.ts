// The panel's keys, and pastes that land beside its editor.
import { byId } from "../dom.ts";
import type { CodeBox } from "./code.ts";

function inEditor({ target }: Event): boolean {
  return target instanceof Node && byId("code").contains(target);
}

export function takeKeysAndPastes(dialog: HTMLDialogElement, box: CodeBox): void {
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("check").click();
    // Tab indents, so this is the keyboard's way out.
    else if (event.key === "Escape" && inEditor(event)) byId("check-side").focus();
    else return;
    event.preventDefault();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!dialog.open || inEditor(event) || !text) return;
    event.preventDefault();
    void box.takePaste(text);
  });
}
