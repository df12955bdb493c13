// The entry of My code, which loads on demand with its words, its fonts and the stepper.
// The file of saved work comes with it, since that holds code too.
import bold from "../../../build/fonts/full-bold.otf";
import regular from "../../../build/fonts/full-regular.otf";
import createModule from "../../../build/wasm/my_code.mjs";
import wasm from "../../../build/wasm/my_code.wasm";
import { manifest } from "../../sandbox/tools.ts";
import type { App } from "../app.ts";
import { onClick } from "../dom.ts";
import { downloadModule } from "../download.ts";
import type { Store } from "../storage/store.ts";
import { WorkDialog } from "../work/dialog.ts";
import { codeOf } from "./code-box.ts";
import { IncomingCode } from "./incoming.ts";
import { Panel } from "./panel.ts";
import { type CheckRequest, checkForScript, type PublicResult } from "./script.ts";
import { shareCode } from "./share-dialog.ts";
import { Statements } from "./statement.ts";
import { takeWords } from "./words.ts";

export interface LinkedCode {
  link: string;
  source: string;
  /** It may be of a later release. */
  language: string;
  /** The fragment of a link to the input that it is said to fail on, or empty. */
  input: string;
}

export interface CodePart {
  panel: Panel;
  incoming: IncomingCode;
  work: WorkDialog;
  showLinked(linked: LinkedCode): void;
  check(request: CheckRequest): Promise<PublicResult>;
}

/** It fails if a download does. */
export async function load(frame: App, store: Store): Promise<CodePart> {
  const { module, ...fonts } = await downloadModule(createModule, { wasm, regular, bold });
  // For comments and people's names. The browser fetches it only if it meets a syllable there.
  if (manifest) {
    const options = { unicodeRange: "U+AC00-D7A3", display: "swap" } as const;
    document.fonts.add(new FontFace("Nimbell Hangul", `url(${manifest.glyphs})`, options));
  }
  const app = takeWords(frame, module);
  const stage = new module.StepperStage(fonts.regular, fonts.bold);
  const statements = new Statements(app, module);
  const panel = new Panel(app, store, statements, { module, stage });
  onClick("share-code", () => shareCode(app, panel));
  const work = new WorkDialog(app, store, panel.box);
  return {
    panel,
    work,
    incoming: new IncomingCode(app, panel, (file) => work.open(file)),
    showLinked({ link, source, language, input }) {
      const claimed = input ? statements.readInput(`#${input}`) : null;
      const result = claimed && !claimed.error ? { claimed } : null;
      panel.showCode({ from: "link", link, code: codeOf({ source, language }), result });
    },
    check: (request) => checkForScript(app, request),
  };
}
