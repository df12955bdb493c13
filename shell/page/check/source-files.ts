// What the page takes for a program's file.
import type { Language } from "../../languages/list.ts";
import { OTHER_ENDINGS } from "../../languages/list.ts";
import type { App } from "../app.ts";

export const LARGEST_FILE = 2 ** 20;

export function languageOfFile(app: App, name: string): Language | null {
  return app.wasm.module.languageOfFile(name) ?? (OTHER_ENDINGS.test(name) ? "other" : null);
}
