// The entry of the marking part. Its bundle has its own copy of all that it imports, so whatever
// holds state is handed to it in a Host.

import bold from "../../../build/fonts/full-bold.otf";
import regular from "../../../build/fonts/full-regular.otf";
import createModule from "../../../build/wasm/marking.mjs";
import wasm from "../../../build/wasm/marking.wasm";
import type { Language } from "../../languages/list.ts";
import { downloadModule } from "../download.ts";
import type { Brought } from "../files.ts";
import type { Host } from "./batch.ts";
import { Marking } from "./marking.ts";

export interface MarkingPart {
  /** Shows the table of the problem on show, adds the files, and checks them. */
  mark(files: Brought[]): Promise<void>;
  modelOf(problem: string, language: Language): string;
}

export async function load(host: Host): Promise<MarkingPart> {
  const { module } = await downloadModule(createModule, { wasm, regular, bold });
  const marking = new Marking(host, module);
  return { mark: (files) => marking.take(files), modelOf: module.modelOf };
}
