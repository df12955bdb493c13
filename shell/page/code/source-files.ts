// What the page takes for a program's file.
import type { Language } from "../../languages/list.ts";
import { OTHER_ENDINGS } from "../../languages/list.ts";
import type { App } from "../app.ts";
import { textOf } from "../files.ts";
import type { BroughtCode } from "../storage/inbox.ts";

export const LARGEST_FILE = 2 ** 20;

export async function codeIn(app: App, file: File): Promise<BroughtCode | null> {
  const source = file.size <= LARGEST_FILE ? await textOf(app, file) : null;
  return source === null || source.includes("\0") ? null : { source, file: file.name };
}

export function languageOfFile(app: App, name: string): Language | null {
  return app.wasm.module.languageOfFile(name) ?? (OTHER_ENDINGS.test(name) ? "other" : null);
}
