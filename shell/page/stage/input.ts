// Mouse, touch, wheel and keys, from the DOM to the stage.
import type { App } from "../app.ts";
import { byId, isField } from "../dom.ts";
import { guardDoubleClicks, isRepeatedPress } from "../double-click.ts";
import type { Canvas } from "../wasm.ts";
import type { Loop } from "./loop.ts";

/** The wheel distance by which the stage halves or doubles a chart's span. */
const PIXELS_PER_DOUBLING = 120;
const PIXELS_PER_LINE = 32;

/** The stage names one key for each of these pairs. */
const SAME_KEYS: Record<string, string> = {
  "+": "Equal",
  "-": "Minus",
  "Shift+Equal": "Equal",
  NumpadAdd: "Equal",
  NumpadSubtract: "Minus",
};

/** By code, which stays the same when the keyboard types Hangul. */
function keysOf({ code, key, shiftKey }: KeyboardEvent): string {
  const shift = shiftKey ? "Shift+" : "";
  const same = SAME_KEYS[shift + code] ?? SAME_KEYS[key];
  if (same) return same;
  // The number pad's keys are digits or arrows, as Num Lock has it.
  if (code.startsWith("Numpad")) return shift + key.replace(/^\d$/, "Digit$&");
  return shift + code;
}

function placeOf(canvas: HTMLElement, at: { clientX: number; clientY: number }): [number, number] {
  const { left, top } = canvas.getBoundingClientRect();
  return [at.clientX - left, at.clientY - top];
}

function takePointers(canvas: HTMLElement, stage: () => Canvas, loop: Loop): void {
  const fingers = new Map<number, [number, number]>();
  const pinch = () => {
    const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = fingers.values();
    return {
      x: (ax + bx) / 2,
      y: (ay + by) / 2,
      spread: Math.max(Math.hypot(ax - bx, ay - by), 1),
    };
  };
  const release = () => {
    fingers.clear();
    stage().release();
    loop.invalidate();
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.classList.add("by-pointer");
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, placeOf(canvas, event));
    if (fingers.size > 1) {
      stage().cancelPress();
    } else {
      stage().movePointer(...placeOf(canvas, event));
      stage().pressPointer(true);
    }
    loop.settle();
    if (isRepeatedPress()) stage().markPressRepeated();
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pinch();
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(canvas, event));
    if (fingers.size === 2) {
      const { x, y, spread } = pinch();
      stage().movePointer(x, y);
      stage().turnWheel(before.x - x, PIXELS_PER_DOUBLING * Math.log2(before.spread / spread));
    } else {
      stage().movePointer(...placeOf(canvas, event));
    }
    loop.invalidate();
  });

  canvas.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    stage().movePointer(...placeOf(canvas, event));
    stage().pressPointer(false);
    loop.settle();
  });

  // A lifted finger leaves too, so nothing stays lit after a tap.
  canvas.addEventListener("pointerleave", release);
  canvas.addEventListener("pointercancel", () => {
    stage().cancelPress();
    release();
  });
  addEventListener("blur", release);
  canvas.addEventListener("mousedown", (event) => {
    // The focus was given on pointerdown, and may since have gone on to a field.
    event.preventDefault();
    if (isRepeatedPress()) stage().markPressRepeated();
  });

  // The page scrolls under a finger or a wheel, except where the stage has a use for them.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const taken = (touch: Touch) => stage().takesUprightDrag(...placeOf(canvas, touch));
      if (event.cancelable && Array.from(event.changedTouches).some(taken)) event.preventDefault();
    },
    { passive: false },
  );
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!stage().takesWheel(...placeOf(canvas, event))) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
      const [x, y] = event.shiftKey
        ? [event.deltaX + event.deltaY, 0]
        : [event.deltaX, event.deltaY];
      stage().movePointer(...placeOf(canvas, event));
      stage().turnWheel(x * unit, y * unit);
      loop.invalidate();
    },
    { passive: false },
  );
}

// Each event carries its own modifiers and the stage remembers none, so none can stick.
function takeKeys(canvas: HTMLElement, stage: () => Canvas, loop: Loop): void {
  byId("sheet").addEventListener("keydown", (event) => {
    if (isField(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButton =
      event.target !== canvas && (event.code === "Space" || event.key === "Enter");
    if (pressesButton) return;
    if (stage().openMenu() && event.code.startsWith("Arrow")) event.preventDefault();
    if (!stage().pressKeys(keysOf(event))) return;
    event.preventDefault();
    loop.settle();
  });
  canvas.addEventListener("blur", () => canvas.classList.remove("by-pointer"));
}

export function setUpStageInput(app: App, loop: Loop): void {
  const stage = () => app.painter.stage;
  const canvas = byId("stage");
  guardDoubleClicks();
  takePointers(canvas, stage, loop);
  takeKeys(canvas, stage, loop);
}
