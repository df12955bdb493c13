// Starts the page.
import { utf8 } from "../utf8.ts";
import { setUpAddress } from "./address.ts";
import { App } from "./app.ts";
import { setUpChooser } from "./chooser.ts";
import { CodeLinks } from "./code/code-links.ts";
import { MyCode } from "./code/my-code.ts";
import type { CheckRequest, PublicResult } from "./code/script.ts";
import { setUpDialogs } from "./dialogs.ts";
import { byId } from "./dom.ts";
import { setUpHeader } from "./header.ts";
import { Learn } from "./learn/learn.ts";
import { setUpAnswer } from "./play/answer.ts";
import { setUpGenerate } from "./play/generate.ts";
import { setUpInput } from "./play/input.ts";
import { setUpMistakes } from "./play/mistakes.ts";
import { chooseAdvice, DownloadError } from "./release.ts";
import { setUpShare } from "./share.ts";
import { setUpStageInput } from "./stage/input.ts";
import { Loop } from "./stage/loop.ts";
import { setUpKept } from "./storage/kept-list.ts";
import { Store } from "./storage/store.ts";
import { viewLeft } from "./storage/view.ts";
import { isLong } from "./text-box/box.ts";
import { hasSimd, loadWasm, type Region } from "./wasm.ts";

declare global {
  interface Window {
    /** For tests and scripts; see docs/api.md. */
    nimbell: {
      state(): Record<string, unknown>;
      regions(): Record<string, Region>;
      check(request: CheckRequest): Promise<PublicResult>;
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
  const isWhole = await store.areas.overflow.load();
  setUpHeader(app, store);
  const myCode = new MyCode(app, store);
  setUpChooser(app, store, myCode);
  const codeLinks = new CodeLinks(app, myCode);
  const learn = new Learn(app, store, myCode);
  const box = setUpInput(app, myCode);
  setUpAnswer(app, box);
  setUpDialogs(app);
  setUpGenerate(app);
  setUpMistakes(app);
  app.setLanguage(store.language ?? navigator.language);
  store.resume();
  setUpKept(app, store);
  const left = isWhole ? viewLeft(store.areas) : null;
  await setUpAddress(app, { store, box, learn, myCode, codeLinks }, left);
  byId("app").hidden = false;

  const loop = new Loop(app);
  // A long input costs a wait as it comes and goes, so the answer does not wait for the stage too.
  let wasLong = isLong(box.text);
  app.on("summary", () => {
    if (wasLong || isLong(box.text)) loop.giveWay();
    wasLong = isLong(box.text);
  });
  setUpStageInput(app, loop);
  setUpShare(
    app,
    loop,
    () => learn.fragment,
    () => myCode.shares(),
  );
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
    check: (request) => myCode.check(request),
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
  start().catch(async (cause: unknown) => {
    if (cause instanceof DownloadError) await chooseAdvice(cause.failed);
    byId("app").hidden = true;
    byId("load-cause").textContent = String(cause);
    byId("load-failed").hidden = false;
  });
} else {
  byId("no-simd").hidden = false;
}
