// Loads the WebAssembly, and names the shapes of what it says.
import boldUrl from "../../build/fonts/bold.otf";
import regularUrl from "../../build/fonts/regular.otf";
import createModule, {
  type MainModule,
  type Stage,
  type Workspace,
} from "../../build/wasm/page.mjs";
import wasmUrl from "../../build/wasm/page.wasm";

export interface Engine {
  module: MainModule;
  workspace: Workspace;
  stage: Stage;
}

export interface GameWords {
  id: string;
  problem: number;
  title: string;
  rules: string;
  format: string;
  source: string;
  examples: string[];
  generator: {
    shapes: { id: string; title: string }[];
    size: string;
    steps: string | null;
    usualSize: string;
  };
}

export interface Words {
  language: "en" | "ko";
  words: Record<string, string>;
  games: GameWords[];
}

export interface Problem {
  message: string;
  /** Nothing was loaded, so the error has no place in the text box. */
  refused: boolean;
  line: number;
  column: number;
  length: number;
  remedy: string | null;
}

export interface Summary {
  game: string;
  textRevision: number;
  /** Makes each solve a new summary, even where the answer stays the same. */
  solves: number;
  hidden: boolean;
  canUndo: boolean;
  canRedo: boolean;
  footer: string;
  solved?: {
    answer: string;
    tone: string;
    reason: string;
    warnings: string[];
    otherAnswers: string[];
  };
  error?: Problem;
}

export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Control extends Region {
  name: string;
  kind: "button" | "number" | "words" | "area";
  label: string;
  value: string;
  enabled: boolean;
  selected: boolean;
}

export interface Shortcut {
  keys: string;
  help: string;
}

export function hasSimd(): boolean {
  // A module whose one function type returns a v128.
  const probe = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

function instantiate(wasmBinary: ArrayBuffer): Promise<MainModule> {
  // A school's proxy may answer with a page of its own, which Emscripten would report obscurely.
  if (!WebAssembly.validate(wasmBinary)) throw new Error("The download is not valid WebAssembly");
  return createModule({ wasmBinary, locateFile: () => wasmUrl });
}

export async function loadEngine(): Promise<Engine> {
  const [module, regular, bold] = await Promise.all([
    download(wasmUrl).then(instantiate),
    download(regularUrl),
    download(boldUrl),
  ]);
  // The frame and the stage share one download of each font.
  document.fonts.add(new FontFace("Nimbell Sans", regular, { weight: "400" }));
  document.fonts.add(new FontFace("Nimbell Sans", bold, { weight: "600" }));
  const workspace = new module.Workspace();
  return { module, workspace, stage: new module.Stage(workspace, regular, bold) };
}
