// The canvas: its size in device pixels, its colours, and its WebGL context.
import type { App } from "../app.ts";
import { byId } from "../dom.ts";
import type { Painter } from "../wasm.ts";

/** The longest side that the GPU can draw, in pixels. Android before 14 stops at 4,096. */
function longestSide(gl: WebGL2RenderingContext): number {
  return Math.min(
    gl.getParameter(gl.MAX_TEXTURE_SIZE),
    gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
    ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
  );
}

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const COARSE_POINTER = matchMedia("(pointer: coarse)");

export class Surface {
  readonly #app: App;
  /** The one that last heard of the canvas's size and colours. */
  #painter: Painter;
  /** All that have drawn here. They share the one context. */
  readonly #painters = new Set<Painter>();
  readonly #canvas = byId("stage", HTMLCanvasElement);
  readonly #scene = byId("scene");
  /** Null while there is no context. */
  #gpu: { gl: WebGL2RenderingContext; longestSide: number } | null = null;
  #background = 0;
  #screen = { width: 0, height: 0, ratio: 0 };

  constructor(app: App, redraw: () => void) {
    this.#app = app;
    this.#painter = app.painter;
    this.#handTo(app.painter);

    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or the browser will not restore it
      for (const { module } of this.#painters) module.forgetGpuObjects();
      this.#useContext(false);
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#useContext(true);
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

    for (const query of [LESS_MOTION, COARSE_POINTER, matchMedia("(prefers-color-scheme: dark)")]) {
      query.addEventListener("change", () => {
        this.#readPreferences();
        redraw();
      });
    }
  }

  /** Shows the frame that was last built. Returns false if there is nothing to show it with. */
  present(): boolean {
    if (!this.#gpu) return false;
    const { stage, module } = this.#painter;
    const { width, ratio } = this.#screen;
    const pixels = { width: Math.round(width * ratio), height: Math.round(stage.height() * ratio) };
    const scale = Math.min(1, this.#gpu.longestSide / Math.max(pixels.width, pixels.height));
    // The CSS size is derived from the device size, so that the picture is resampled only where
    // it is too large for the GPU.
    for (const side of ["width", "height"] as const) {
      const buffered = Math.round(pixels[side] * scale);
      if (this.#canvas[side] !== buffered) this.#canvas[side] = buffered;
      this.#canvas.style[side] = `${pixels[side] / ratio}px`;
    }
    this.#canvas.style.cursor = stage.cursor();
    // A browser that is short of memory may give less again.
    const { drawingBufferWidth, drawingBufferHeight } = this.#gpu.gl;
    module.present(drawingBufferWidth, drawingBufferHeight, this.#background);
    return true;
  }

  /** Before a frame is built, tells the stage its size and which part of it is on the screen. */
  prepare(): void {
    if (this.#painter !== this.#app.painter) this.#handTo(this.#app.painter);
    // Or the frame would be drawn at the old size, and again once the new one is observed.
    this.#measure();
    const scene = this.#scene.getBoundingClientRect();
    const top = Math.max(scene.top, 0);
    const height = Math.min(scene.bottom, innerHeight) - top;
    this.#painter.stage.setInSight(0, top - scene.top + this.#scene.scrollTop, scene.width, height);
  }

  #handTo(painter: Painter): void {
    this.#painter.stage.release();
    this.#painter = painter;
    if (!this.#painters.has(painter)) this.#useContext(painter.module.createContext("#stage"));
    this.#painters.add(painter);
    this.#readPreferences();
    this.#screen = { width: 0, height: 0, ratio: 0 };
    this.#measure();
  }

  #readPreferences(): void {
    const style = getComputedStyle(document.documentElement);
    const colourOf = (name: string) =>
      Number.parseInt(style.getPropertyValue(name).trim().slice(1), 16);
    this.#painter.stage.readPalette(colourOf);
    this.#background = colourOf("--page");
    this.#painter.stage.setPreferences(LESS_MOTION.matches, COARSE_POINTER.matches);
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
    this.#painter.stage.resize(screen.width, screen.height, screen.ratio);
    return true;
  }

  #useContext(available: boolean): void {
    const gl = available ? this.#canvas.getContext("webgl2") : null;
    this.#gpu = gl && !gl.isContextLost() ? { gl, longestSide: longestSide(gl) } : null;
    byId("sheet").classList.toggle("drawn", available);
    byId("no-webgl").hidden = available;
  }
}
