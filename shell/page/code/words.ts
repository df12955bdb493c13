// The words that load with My code, and those of its elements in index.html.
import type { MainModule } from "../../../build/wasm/my_code.mjs";
import type { App } from "../app.ts";
import { showTexts } from "../labels.ts";
import type { Phrase } from "../wasm.ts";

export type CodePhrase = Phrase | keyof ReturnType<MainModule["phrasesIn"]>;
export type CodeApp = App<CodePhrase>;

const TEXTS: Record<string, CodePhrase> = {
  "#code-side label span": "code_language",
  "#show-kept-code": "kept_code",
  "#open-code": "open_file",
  "#editor-failed p": "editor_failed",
  "#editor-retry": "retry",
  "#code-keys": "code_keys",
  "#mark-many": "mark_many",
  "#share-code": "share_code",
  "#stop-watching": "stop_watching",
  "#run-samples": "run_samples",
  "#own label": "own_input",
  "#check": "check",
  "#try-input": "try_input",
  "#check-cancel": "cancel",
  "#check-stale": "code_changed",
  "#differences summary": "differences",
  "#by-command summary": "by_command",
  "#command-hint": "command_hint",
  "#save-code": "save_code",
  "#save-tests": "save_tests",
};

export function takeWords(frame: App, module: MainModule): CodeApp {
  const app: CodeApp = frame.withPhrases(module.phrasesIn);
  showTexts(app, TEXTS);
  app.on("language", () => showTexts(app, TEXTS));
  return app;
}
