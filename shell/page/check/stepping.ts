// Puts a recording on the stage, and keeps the editor at the stepper's line.
import type { Evidence } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { byId } from "../dom.ts";
import type { Editor } from "./editor.ts";
import { manifest } from "./tools.ts";

export class Stepping {
  readonly #app: App;
  readonly #editor: () => Editor;
  #evidence: Evidence | null = null;
  #isOfThisCode = true;
  #pointed = "";
  #glyphs: Promise<void> | undefined;

  constructor(app: App, editor: () => Editor) {
    this.#app = app;
    this.#editor = editor;
    app.on("refresh", () => this.#point());
  }

  /** The lines of a recording mean nothing once the code has changed. */
  show(evidence: Evidence | null, isOfThisCode: boolean): void {
    this.#isOfThisCode = isOfThisCode;
    this.#pointed = "";
    if (evidence !== this.#evidence) {
      this.#evidence = evidence;
      byId("app").classList.toggle("stepping", evidence !== null);
      this.#app.run((workspace) => workspace.showRecording(evidence));
    }
    this.#point();
  }

  /** Before a recording is shown. Without the download, a name in Hangul only looks wrong. */
  async fetchGlyphsFor(evidence: Evidence | null): Promise<void> {
    if (!manifest || !/[^\0-~]/.test(evidence?.records ?? "")) return;
    this.#glyphs ??= fetch(manifest.glyphs).then(async (response) => {
      if (response.headers.get("content-type")?.startsWith("text/") || !response.ok)
        throw new Error(response.url);
      this.#app.wasm.stage.addGlyphs(await response.arrayBuffer());
    });
    await this.#glyphs.catch(() => {
      this.#glyphs = undefined;
    });
  }

  #point(): void {
    const pointer = this.#isOfThisCode
      ? this.#app.wasm.workspace.pointer()
      : { lines: [], isAtFault: false };
    if (JSON.stringify(pointer) === this.#pointed) return;
    this.#pointed = JSON.stringify(pointer);
    this.#editor().point(pointer, this.#app.say("called_from_here"));
  }
}
