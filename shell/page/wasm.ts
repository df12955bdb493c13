// Loads the WebAssembly. The build writes the types of all that it takes and gives.
import boldUrl from "../../build/fonts/bold.otf";
import regularUrl from "../../build/fonts/regular.otf";
import createModule, {
  type Canvas,
  type MainModule,
  type Stage,
  type Workspace,
} from "../../build/wasm/page.mjs";
import wasmUrl from "../../build/wasm/page.wasm";
import { downloadModule } from "./download.ts";
import { DownloadError } from "./release.ts";

export type * from "../../build/wasm/page.mjs";

/** What draws on #stage. My code and Learn have their own. */
export interface Painter {
  module: Pick<MainModule, "createContext" | "present" | "forgetGpuObjects">;
  stage: Canvas;
}

export interface Wasm extends Painter {
  module: MainModule;
  workspace: Workspace;
  stage: Stage;
}

/** The key of one of the frame's messages. */
export type Phrase = keyof ReturnType<MainModule["phrasesOf"]>;

export function hasSimd(): boolean {
  // A module whose one function type returns a v128.
  const probe = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

/** The stage takes its colours from the style sheet, so there is no page without it. */
async function requireStyle(): Promise<void> {
  const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue("--page");
  // WebKit may run a deferred script before the style sheet has come.
  if (!isStyled() && document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("load", resolve));
  if (isStyled()) return;
  const url = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]')?.href ?? "";
  throw new DownloadError(url, "did not load");
}

export async function loadWasm(): Promise<Wasm> {
  const [{ module, regular, bold }] = await Promise.all([
    downloadModule(createModule, { wasm: wasmUrl, regular: regularUrl, bold: boldUrl }),
    requireStyle(),
  ]);
  const workspace = new module.Workspace();
  return { module, workspace, stage: new module.Stage(workspace, regular, bold) };
}
