// Loads the WebAssembly. The build writes the types of all that it takes and gives.
import boldUrl from "../../build/fonts/bold.otf";
import regularUrl from "../../build/fonts/regular.otf";
import createModule, {
  type MainModule,
  type Stage,
  type Workspace,
} from "../../build/wasm/page.mjs";
import wasmUrl from "../../build/wasm/page.wasm";
import { chooseAdvice } from "./release.ts";

export type * from "../../build/wasm/page.mjs";

export interface Wasm {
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

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) return response.arrayBuffer();
  await chooseAdvice(response);
  throw new Error(`${url}: ${response.ok ? "not the file that was asked for" : response.status}`);
}

/** The stage takes its colours from the style sheet, so there is no page without it. */
async function requireStyle(): Promise<void> {
  const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue("--page");
  // WebKit may run a deferred script before the style sheet has come.
  if (!isStyled() && document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("load", resolve));
  if (isStyled()) return;
  const url = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]')?.href ?? "";
  await chooseAdvice(url);
  throw new Error(`${url} did not load`);
}

function instantiate(wasmBinary: ArrayBuffer): Promise<MainModule> {
  // A school's proxy may answer with a page of its own, which Emscripten would report obscurely.
  if (!WebAssembly.validate(wasmBinary)) throw new Error("The download is not valid WebAssembly");
  return createModule({ wasmBinary, locateFile: () => wasmUrl });
}

export async function loadWasm(): Promise<Wasm> {
  const [module, regular, bold] = await Promise.all([
    download(wasmUrl).then(instantiate),
    download(regularUrl),
    download(boldUrl),
    requireStyle(),
  ]);
  // The frame and the stage share one download of each font.
  document.fonts.add(new FontFace("Nimbell Sans", regular, { weight: "400" }));
  document.fonts.add(new FontFace("Nimbell Sans", bold, { weight: "600" }));
  const workspace = new module.Workspace();
  return { module, workspace, stage: new module.Stage(workspace, regular, bold) };
}
