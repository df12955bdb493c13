// Joins abort signals, which Safari can do by itself only from 17.4.

/** Acts when the signal aborts, or at once if it has, unless `until` has aborted first. */
export function whenAborted(
  signal: AbortSignal,
  act: (reason: unknown) => void,
  until: AbortSignal,
): void {
  if (signal.aborted) act(signal.reason);
  else signal.addEventListener("abort", () => act(signal.reason), { signal: until });
}

/** A controller that also aborts when the parent does. */
export function controllerUnder(parent?: AbortSignal): AbortController {
  const controller = new AbortController();
  if (parent) whenAborted(parent, (reason) => controller.abort(reason), controller.signal);
  return controller;
}
