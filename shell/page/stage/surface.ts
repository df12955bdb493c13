// The canvas: its size in device pixels, its colours, and its WebGL context.
import { byId } from "../dom.ts";
import type { Wasm } from "../wasm.ts";

export class Surface {
  readonly #wasm: Wasm;
  readonly #canvas = byId("stage", HTMLCanvasElement);
  readonly #scene = byId("scene");
  #hasContext: boolean;
  #screen = { width: 0, height: 0, ratio: 0 };

  constructor(wasm: Wasm, redraw: () => void) {
    this.#wasm = wasm;
    this.#hasContext = wasm.module.createContext("#stage");
    this.#showContext();

    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or the browser will not restore it
      wasm.module.forgetGpuObjects();
      this.#hasContext = false;
      this.#showContext();
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#hasContext = true;
      this.#showContext();
      redraw();
    });

    const adapt = () => {
      if (this.#measure()) redraw();
    };
    // Drawing changes the size of what is observed, which must wait for the next frame.
    new ResizeObserver(() => requestAnimationFrame(adapt)).observe(this.#scene);
    const watchRatio = () => {
      const onChange = () => {
        watchRatio();
        adapt();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
        once: true,
      });
    };
    watchRatio();
    addEventListener("resize", adapt);

    const motion = matchMedia("(prefers-reduced-motion: reduce)");
    const pointer = matchMedia("(pointer: coarse)");
    const readPreferences = () => {
      const style = getComputedStyle(document.documentElement);
      wasm.stage.readPalette((name) =>
        Number.parseInt(style.getPropertyValue(name).trim().slice(1), 16),
      );
      wasm.stage.setPreferences(motion.matches, pointer.matches);
    };
    for (const query of [motion, pointer, matchMedia("(prefers-color-scheme: dark)")]) {
      query.addEventListener("change", () => {
        readPreferences();
        redraw();
      });
    }
    readPreferences();
    this.#measure();
  }

  /** Shows the frame that was last built. Returns false if there is nothing to show it with. */
  present(): boolean {
    if (!this.#hasContext) return false;
    const { stage, module } = this.#wasm;
    const { width, ratio } = this.#screen;
    // The CSS size is derived from the device size, so that the picture is never resampled.
    for (const [side, length] of [
      ["width", width],
      ["height", stage.height()],
    ] as const) {
      const pixels = Math.round(length * ratio);
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
      this.#canvas.style[side] = `${pixels / ratio}px`;
    }
    this.#canvas.style.cursor = stage.cursor();
    module.present();
    return true;
  }

  /** Returns whether anything has changed. */
  #measure(): boolean {
    // Where the page scrolls as a whole, the scene is as tall as the stage cares to make it.
    const scrolls = getComputedStyle(this.#scene).overflowY === "auto";
    const screen = {
      width: this.#scene.clientWidth,
      height: scrolls ? Math.floor(this.#scene.getBoundingClientRect().height) - 1 : 240,
      ratio: devicePixelRatio,
    };
    if (JSON.stringify(screen) === JSON.stringify(this.#screen)) return false;
    this.#screen = screen;
    this.#wasm.stage.resize(screen.width, screen.height, screen.ratio);
    return true;
  }

  #showContext(): void {
    byId("sheet").classList.toggle("drawn", this.#hasContext);
    byId("no-webgl").hidden = this.#hasContext;
  }
}
