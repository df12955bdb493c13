// Puts work behind what the user is waiting to see.

/** A tab in the background paints nothing, and does not wait for that. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
