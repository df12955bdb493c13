// Puts a recording on the stage, and keeps the editor at the stepper's line.
import type { Lead, MainModule, StepperStage } from "../../../build/wasm/my_code.mjs";
import type { RecordedRun } from "../../sandbox/protocol.ts";
import { manifest } from "../../sandbox/tools.ts";
import { byId } from "../dom.ts";
import type { Painter } from "../wasm.ts";
import type { Editor, Pointer } from "./editor.ts";
import type { CodeApp } from "./words.ts";

export interface StepperPainter extends Painter {
  module: Painter["module"] & MainModule;
  stage: StepperStage;
}

export const NOWHERE: Pointer = { lines: [], isAtFault: false };

export class Stepping {
  readonly #app: CodeApp;
  readonly #painter: StepperPainter;
  readonly #editor: () => Editor;
  #recordedRun: RecordedRun | null = null;
  /** Null while the editor follows the stepper. */
  #fixed: Pointer | null = NOWHERE;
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

  /** The stage keeps its place in the run while it is out of sight. */
  show(recordedRun: RecordedRun | null, isInSight: boolean): void {
    const painter = recordedRun && isInSight ? this.#painter : null;
    const isNew = recordedRun !== this.#recordedRun;
    if (!isNew && painter === (this.#app.painters.code ?? null)) return;
    this.#recordedRun = recordedRun;
    byId("app").classList.toggle("stepping", painter !== null);
    this.#app.painters.code = painter;
    this.#app.run(() => isNew && this.#painter.stage.show(recordedRun));
  }

  seek(traceStep: number): void {
    this.#app.run(() => this.#painter.stage.seek(traceStep));
  }

  leadsFrom(execution: number): Lead[] {
    return this.#painter.stage.leadsFrom(execution);
  }

  get firstSteps(): number {
    return this.#painter.module.FIRST_STEPS;
  }

  /** Keeps the editor at these lines, or for null at the stepper's. */
  pointAt(pointer: Pointer | null): void {
    this.#fixed = pointer;
    this.#pointed = "";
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
    const pointer = this.#fixed ?? this.#painter.stage.pointer();
    if (JSON.stringify(pointer) === this.#pointed) return;
    this.#pointed = JSON.stringify(pointer);
    this.#editor().point(pointer, this.#app.say("called_from_here"));
  }
}
