// Files that are picked or dropped.
import { type Language, OTHER_ENDINGS } from "../languages/list.ts";
import type { App } from "./app.ts";
import { byId, onClick } from "./dom.ts";
import type { BroughtCode } from "./storage/inbox.ts";

export type Brought = File | FileSystemDirectoryEntry;

/** Several files, a folder or a zip. */
export function isBatch(files: Brought[]): boolean {
  return (
    files.length > 1 ||
    files.some((file) => !(file instanceof File) || /\.(zip|kpp)$/i.test(file.name))
  );
}

/** Known by its name, since where a drop goes is decided before it can be read. */
export function workFileAmong([file, ...others]: Brought[]): File | undefined {
  const isLone = file instanceof File && others.length === 0;
  return isLone && /^nimbell-work|\.json$/i.test(file.name) ? file : undefined;
}

/** Nothing if it cannot be read. */
export function bytesOf(file: File): Promise<ArrayBuffer | null> {
  return file.arrayBuffer().catch(() => null);
}

/** In whichever encoding it was saved. */
export async function textOf(app: App, file: File): Promise<string | null> {
  const bytes = await bytesOf(file);
  return bytes && app.wasm.module.textOfFile(bytes);
}

/** `pickOtherwise` gives whether it has used a picker of its own. */
export function onFilesPicked(
  button: string,
  field: string,
  take: (files: File[]) => unknown,
  pickOtherwise = () => false,
): void {
  const picker = byId(field, HTMLInputElement);
  onClick(button, () => pickOtherwise() || picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // so that the same file can be opened again
    if (files.length > 0) take(files);
  });
}

/** A folder can be asked for only while the event lasts. */
function broughtBy({ items }: DataTransfer): Brought[] {
  return Array.from(items).flatMap((item): Brought[] => {
    const entry = item.webkitGetAsEntry();
    const brought = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item.getAsFile();
    return brought ? [brought] : [];
  });
}

export function onFilesDropped(take: (files: Brought[]) => void): void {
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
    const files = event.dataTransfer ? broughtBy(event.dataTransfer) : [];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
  // Before the code editor, which would insert the file as UTF-8 wherever it fell.
  document.addEventListener("drop", drop, { capture: true });
}

export const LARGEST_SOURCE = 2 ** 20;

export async function codeIn(app: App, file: File): Promise<BroughtCode | null> {
  const source = file.size <= LARGEST_SOURCE ? await textOf(app, file) : null;
  return source === null || source.includes("\0") ? null : { source, file: file.name };
}

export function languageOfFile(app: App, name: string): Language | null {
  return app.wasm.module.languageOfFile(name) ?? (OTHER_ENDINGS.test(name) ? "other" : null);
}
