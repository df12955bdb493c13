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
import { setUpBar } from "../homework/bar.ts";
import { Catalogue } from "../homework/catalogue.ts";
import { showHandIn } from "../homework/hand-in.ts";
import { isHomework, Opening } from "../homework/opening.ts";
import { Sending } from "../homework/sending.ts";
import { Setter } from "../homework/setter.ts";
import { Teaching } from "../homework/teaching.ts";
import { ToDo } from "../homework/to-do.ts";
import { goToProblem } from "../place.ts";
import { jsonOfLink, readLink } from "../problems/links.ts";
import { Problems } from "../problems/problems.ts";
import type { Store } from "../storage/store.ts";
import { WorkDialog } from "../work/dialog.ts";
import { codeOf } from "./code-box.ts";
import { IncomingCode } from "./incoming.ts";
import { showModel } from "./models.ts";
import { Panel } from "./panel.ts";
import { type CheckRequest, checkForScript, type PublicResult } from "./script.ts";
import { shareCode } from "./share-dialog.ts";
import { Statements } from "./statement.ts";
import { Tables } from "./tables.ts";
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
  setter: Setter;
  /** Of saved work or of homework. */
  openFile(file: File): Promise<void>;
  follow(fragment: string): Promise<void>;
  /** Gives whether any is on show. */
  shareHomework(): boolean;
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
  const statements = new Statements(app, store, module, problems);
  const toDo = new ToDo(app, store);
  const catalogue = new Catalogue(app, module);
  const tables = new Tables(
    {
      app,
      store,
      showCode: (shared) => panel.showCode(shared),
      homeworkOf: (title, wanted) => catalogue.homeworkOf(title, wanted),
    },
    problems,
  );
  const panel: Panel = new Panel(app, store, statements, problems, toDo, { module, stage });
  panel.showModel = () => showModel(app, panel, problems, tables);
  onClick("share-code", () => shareCode(app, panel, problems));

  const teaching = new Teaching(app, store, problems, tables, toDo);
  const sending = new Sending(app, module, problems, catalogue);
  const opening = new Opening({ app, panel, catalogue, sending, teaching, toDo });
  const setter = new Setter(app, catalogue, async (homework) => {
    if (manifest) await teaching.create(homework);
    await sending.share(homework);
  });
  const { box } = panel;
  setUpBar(app, toDo, (homework) =>
    showHandIn({ app, store, module, problems, box, toDo }, homework),
  );

  const work = new WorkDialog(app, store, box, problems.library);
  const openFile = async (file: File) => {
    if (!(await opening.takesFile(file))) await work.open(file);
  };
  return {
    panel,
    work,
    problems,
    setter,
    openFile,
    incoming: new IncomingCode(app, panel, teaching, openFile),
    follow: (fragment) => opening.follow(fragment),
    shareHomework() {
      const homework = app.marks ? tables.part?.marking.homeworkOnShow : toDo.onShow;
      if (homework) void sending.share(homework);
      return homework !== undefined;
    },
    showLinked({ link, source, language, input }) {
      const claimed = input ? statements.readInput(`#${input}`) : null;
      const result = claimed && !claimed.error ? { claimed } : null;
      panel.showCode({ from: "link", link, code: codeOf({ source, language }), result });
    },
    async showLinkedProblem(packed, how) {
      const json = await jsonOfLink(packed);
      if (isHomework(json)) return opening.openJson(json, how);
      const link = readLink(json);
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
