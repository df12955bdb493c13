// Starts the page.
import { utf8 } from "../utf8.ts";
import { setUpAddress } from "./address.ts";
import { setUpAnswer } from "./answer.ts";
import { App } from "./app.ts";
import { Arrivals } from "./check/arrivals.ts";
import { CodeLinks } from "./check/code-links.ts";
import { Panel } from "./check/panel.ts";
import { type CheckRequest, type CheckResult, checkForScript } from "./check/script.ts";
import { setUpChooser } from "./chooser.ts";
import { setUpDialogs } from "./dialogs.ts";
import { byId } from "./dom.ts";
import { setUpEditor } from "./editor.ts";
import { setUpGenerate } from "./generate.ts";
import { setUpHeader } from "./header.ts";
import { setUpKept } from "./kept.ts";
import { Learn } from "./learn/learn.ts";
import { setUpMistakes } from "./mistakes.ts";
import { setUpShare } from "./share.ts";
import { setUpStageInput } from "./stage/input.ts";
import { Loop } from "./stage/loop.ts";
import { Store } from "./storage/store.ts";
import { hasSimd, loadWasm, type Region } from "./wasm.ts";

declare global {
  interface Window {
    /** For tests and scripts; see docs/api.md. */
    nimbell: {
      state(): Record<string, unknown>;
      regions(): Record<string, Region>;
      check(request: CheckRequest): Promise<CheckResult>;
      frames(): number;
      memory(): number;
      timeSolve(text: string): number;
      timeFrame(): number;
    };
  }
}

/** After the first picture, and before anyone has had time to paste. */
const WARM_UP_DELAY_MS = 200;

function timed(work: () => void): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

async function start(): Promise<void> {
  const wasm = await loadWasm();
  const app = new App(wasm, navigator.language);
  const store = new Store(app);
  setUpHeader(app, store);
  setUpChooser(app, store);
  const panel = new Panel(app, store);
  const codeLinks = new CodeLinks(app, panel);
  const learn = new Learn(app, store, panel);
  const box = setUpEditor(app, new Arrivals(app, panel));
  setUpAnswer(app, box);
  setUpDialogs(app);
  setUpGenerate(app);
  setUpMistakes(app);
  app.setLanguage(store.language ?? navigator.language);
  store.resume();
  setUpKept(app, store);
  setUpAddress(app, { drafts: store.drafts, box, learn, codeLinks });
  byId("app").hidden = false;

  const loop = new Loop(app);
  setUpStageInput(app, loop);
  setUpShare(app, loop, learn);
  loop.draw();
  setTimeout(() => wasm.module.warmUp(), WARM_UP_DELAY_MS);
  // A script expects to find what it has just pasted solved.
  const onceSolved =
    <Result>(read: () => Result) =>
    () => {
      if (app.summary.shareSolved !== null) app.run((workspace) => workspace.finishSolving());
      return read();
    };
  window.nimbell = {
    // Its fields are each engine's own, and the same as the command's JSON.
    state: onceSolved(() => ({ ...JSON.parse(wasm.workspace.stateAsJson()), ...learn.state })),
    regions: onceSolved(() => loop.regions()),
    check: (request) => checkForScript(app, request),
    frames: () => loop.framesDrawn,
    memory: () => Number(wasm.module.memoryBytes()),
    timeSolve: (text) =>
      timed(() => {
        wasm.workspace.paste(utf8(text));
        wasm.workspace.finishSolving();
      }),
    timeFrame: () => timed(() => app.painter.stage.build(0)),
  };
}

if (hasSimd()) {
  start().catch((cause: unknown) => {
    byId("app").hidden = true;
    byId("load-cause").textContent = String(cause);
    byId("load-failed").hidden = false;
  });
} else {
  byId("no-simd").hidden = false;
}
