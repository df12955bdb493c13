// Files that are picked or dropped.
import type { App } from "./app.ts";
import { byId, onClick } from "./dom.ts";

/** Nothing if it cannot be read. */
export function bytesOf(file: File): Promise<ArrayBuffer | null> {
  return file.arrayBuffer().catch(() => null);
}

/** In whichever encoding it was saved. */
export async function textOf(app: App, file: File): Promise<string | null> {
  const bytes = await bytesOf(file);
  return bytes && app.wasm.module.textOfFile(bytes);
}

export function onFilePicked(
  button: string,
  field: string,
  take: (file: File) => Promise<void>,
): void {
  const picker = byId(field, HTMLInputElement);
  onClick(button, () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await take(file);
    picker.value = ""; // so that the same file can be opened again
  });
}

export function onFileDropped(take: (file: File) => void): void {
  const hint = byId("drop");
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hint.hidden = !byId("checker").hidden;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) hint.hidden = true;
  });
  const drop = (event: DragEvent) => {
    hint.hidden = true;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    take(file);
  };
  // Before the code editor, which would insert the file as UTF-8 wherever it fell.
  document.addEventListener("drop", drop, { capture: true });
}
