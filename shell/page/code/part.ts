// The entry of My code, which loads on demand with its words, its fonts and the stepper.
// The file of saved work comes with it, since that holds code too.
import bold from "../../../build/fonts/full-bold.otf";
import regular from "../../../build/fonts/full-regular.otf";
import createModule from "../../../build/wasm/my_code.mjs";
import wasm from "../../../build/wasm/my_code.wasm";
import { manifest } from "../../sandbox/tools.ts";
import type { App } from "../app.ts";
import { notify, onClick } from "../dom.ts";
import { downloadModule } from "../download.ts";
import { goToProblem } from "../place.ts";
import { unpackLink } from "../problems/links.ts";
import { Problems } from "../problems/problems.ts";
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
  problems: Problems;
  showLinkedProblem(packed: number[], how: "load" | "run"): Promise<void>;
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
  const problems: Problems = new Problems(app, store, module, () => panel.box);
  const statements = new Statements(app, module, problems);
  const panel = new Panel(app, store, statements, problems, { module, stage });
  onClick("share-code", () => shareCode(app, panel, problems));
  const work = new WorkDialog(app, store, panel.box, problems.library);
  return {
    panel,
    work,
    problems,
    incoming: new IncomingCode(app, panel, problems, (file) => work.open(file)),
    showLinked({ link, source, language, input }) {
      const claimed = input ? statements.readInput(`#${input}`) : null;
      const result = claimed && !claimed.error ? { claimed } : null;
      panel.showCode({ from: "link", link, code: codeOf({ source, language }), result });
    },
    async showLinkedProblem(packed, how) {
      const link = await unpackLink(packed);
      if (!link) return notify(app.say("problem_link_damaged"));
      const id = typeof link.problem === "string" ? link.problem : await problems.add(link.problem);
      if (typeof id !== "string") return notify(id.objection);
      goToProblem(app, id, how);
      const result = link.input ? { claimed: statements.readInput(link.input) } : null;
      if (link.code) panel.showCode({ from: "link", code: codeOf(link.code), result });
    },
    check: (request) => checkForScript(app, request),
  };
}
