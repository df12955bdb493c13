// Puts a recording on the stage, and keeps the editor at the stepper's line.
import type { StepperStage } from "../../../build/wasm/my_code.mjs";
import type { RecordedRun } from "../../sandbox/protocol.ts";
import { manifest } from "../../sandbox/tools.ts";
import { byId } from "../dom.ts";
import type { Painter } from "../wasm.ts";
import type { Editor } from "./editor.ts";
import type { CodeApp } from "./words.ts";

export interface StepperPainter extends Painter {
  stage: StepperStage;
}

export class Stepping {
  readonly #app: CodeApp;
  readonly #painter: StepperPainter;
  readonly #editor: () => Editor;
  #recordedRun: RecordedRun | null = null;
  #isOfThisCode = true;
  #pointed = "";
  #glyphs: Promise<void> | undefined;

  constructor(app: CodeApp, painter: StepperPainter, editor: () => Editor) {
    this.#app = app;
    this.#painter = painter;
    this.#editor = editor;
    painter.stage.setLanguage(app.language);
    app.on("language", () => painter.stage.setLanguage(app.language));
    app.on("refresh", () => this.#point());
  }

  /** The lines of a recording mean nothing once the code has changed. */
  show(recordedRun: RecordedRun | null, isOfThisCode: boolean): void {
    this.#isOfThisCode = isOfThisCode;
    this.#pointed = "";
    if (recordedRun !== this.#recordedRun) {
      this.#recordedRun = recordedRun;
      byId("app").classList.toggle("stepping", recordedRun !== null);
      this.#app.painters.code = recordedRun && this.#painter;
      this.#app.run(() => this.#painter.stage.show(recordedRun));
    }
    this.#point();
  }

  /** Before a recording is shown. Without the download, a name in Hangul only looks wrong. */
  async fetchGlyphsFor(recordedRun: RecordedRun | null): Promise<void> {
    if (!manifest || !/[^\0-~]/.test(recordedRun?.records ?? "")) return;
    this.#glyphs ??= fetch(manifest.glyphs).then(async (response) => {
      if (response.headers.get("content-type")?.startsWith("text/") || !response.ok)
        throw new Error(response.url);
      this.#painter.stage.addGlyphs(await response.arrayBuffer());
    });
    await this.#glyphs.catch(() => {
      this.#glyphs = undefined;
    });
  }

  #point(): void {
    const pointer = this.#isOfThisCode
      ? this.#painter.stage.pointer()
      : { lines: [], isAtFault: false };
    if (JSON.stringify(pointer) === this.#pointed) return;
    this.#pointed = JSON.stringify(pointer);
    this.#editor().point(pointer, this.#app.say("called_from_here"));
  }
}
