// The entry of the part with the tables of marks and the model solutions.

import bold from "../../../build/fonts/full-bold.otf";
import regular from "../../../build/fonts/full-regular.otf";
import createModule from "../../../build/wasm/marking.mjs";
import wasm from "../../../build/wasm/marking.wasm";
import type { Language } from "../../languages/list.ts";
import { downloadModule } from "../download.ts";
import type { Host } from "./host.ts";
import { Marking } from "./marking.ts";

export interface MarkingPart {
  marking: Marking;
  modelOf(problem: string, language: Language): string;
}

export async function load(host: Host): Promise<MarkingPart> {
  const { module } = await downloadModule(createModule, { wasm, regular, bold });
  return { marking: new Marking(host, module), modelOf: module.modelOf };
}
