// Draws the stage when something has changed, and at no other time.
import type { App } from "../app.ts";
import { showKeys } from "../dialogs.ts";
import { byId, notify, saveFile, setText } from "../dom.ts";
import type { Region } from "../wasm.ts";
import { Mirror } from "./mirror.ts";
import { Surface } from "./surface.ts";

/** A tab that was in the background should not catch up on all that it missed. */
const LONGEST_TICK_SECONDS = 1.1;

export class Loop {
  framesDrawn = 0;

  readonly #app: App;
  readonly #surface: Surface;
  readonly #mirror: Mirror;
  #frame = 0;
  #timer = 0;
  /** When time last passed for the stage; null while nothing in it depends on time. */
  #clock: number | null = null;
  #givesWay = false;

  constructor(app: App) {
    this.#app = app;
    this.#surface = new Surface(app, () => this.draw());
    this.#mirror = new Mirror(
      () => app.painter.stage,
      () => this.settle(),
    );
    app.on("command", () => this.invalidate());
  }

  /** Asks for a frame. */
  invalidate(): void {
    this.#frame ||= requestAnimationFrame(() => {
      if (!this.#givesWay) return this.draw();
      // Between two frames, so that building it and waiting for the GPU are not one task.
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.draw());
    });
  }

  /** Lets the rest of the page be painted once before the stage, which takes longer. */
  giveWay(): void {
    this.#givesWay = true;
  }

  /** Acts on queued input now, while the browser still counts it as the user's gesture. */
  settle(): void {
    this.#build();
    this.invalidate();
  }

  draw(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;

    const wake = this.#build();
    this.#givesWay = false;
    if (this.#surface.present()) this.framesDrawn++;
    if (wake >= 0.03) this.#timer = window.setTimeout(() => this.invalidate(), wake * 1000);
    else if (wake >= 0) this.invalidate();
  }

  /** The stage's controls that are in sight, in page coordinates. */
  regions(): Record<string, Region> {
    if (this.#frame) this.draw();
    const { left, top } = byId("stage").getBoundingClientRect();
    return Object.fromEntries(
      this.#app.painter.stage
        .controls()
        .map(({ name, region }) => [
          name,
          { ...region, x: region.x + left + scrollX, y: region.y + top + scrollY },
        ]),
    );
  }

  /** Returns the seconds until the stage wants to be drawn again, or a negative number. */
  #build(): number {
    const { stage } = this.#app.painter;
    const now = performance.now();
    const seconds = Math.min((now - (this.#clock ?? now)) / 1000, LONGEST_TICK_SECONDS);
    this.#surface.prepare();
    const wake = stage.build(seconds);
    this.#clock = wake < 0 ? null : now;

    this.#app.refresh();
    this.#mirror.update();
    // A screen reader could never keep up with fast play, so it hears where play stops.
    byId("sentence").ariaBusy = String(wake >= 0 && wake < 0.03);
    setText(byId("sentence"), stage.sentence());
    for (const { kind, name, contents } of stage.takeRequests()) {
      if (kind === "focus") this.#mirror.focus(name);
      else if (kind === "keys") showKeys(this.#app);
      else if (kind === "copy") void this.#copy(contents);
      else saveFile(name, new Blob([contents], { type: "text/plain" }));
    }
    return wake;
  }

  /** The clipboard is missing over plain HTTP. */
  async #copy(table: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(table);
      notify(this.#app.say("table_copied"));
    } catch {
      notify(this.#app.say("table_not_copied"));
    }
  }
}
