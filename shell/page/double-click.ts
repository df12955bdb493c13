// The first click of a double click or tap may put another control under the pointer. The second
// is not meant for that one.

/** A tap this soon after another, and this near, is the second of a double tap. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 16 };

let isSecond = false;

/** Whether the latest press was the second of a double click or tap. */
export function isRepeatedPress(): boolean {
  return isSecond;
}

/** By the place on the screen, since the first tap may have scrolled the page. */
function isDoubleTap(first: PointerEvent | null, second: PointerEvent): boolean {
  return (
    first !== null &&
    second.pointerType === "touch" &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

/** For the page's own buttons and links. The canvas does the same for its controls. */
export function guardDoubleClicks(): void {
  const watch = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });
  let lastLift: PointerEvent | null = null;
  let firstClicked: Element | null = null;

  watch("pointerup", (event) => {
    lastLift = event;
  });
  watch("pointerdown", (event) => {
    isSecond = isDoubleTap(lastLift, event);
  });
  watch("mousedown", ({ detail }) => {
    isSecond ||= detail > 1;
  });
  watch("click", (event) => {
    // A key or a script clicks with no press.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, a, summary, label");
    if (!isSecond) firstClicked = control;
    if (!control || control === firstClicked) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
