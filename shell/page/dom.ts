// Small helpers over the DOM. Text always goes in as text, never as HTML.

type Tags = HTMLElementTagNameMap;

/** An element of index.html. */
export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return element;
}

export function make<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** A user's words as a name that every system takes for a file. */
export function fileNameOf(words: string): string {
  return words.replace(/[\\/:*?"<>|\p{Cc}]|^\./gu, "_").slice(0, 80);
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A passing message. */
export function notify(text: string): void {
  const words = new Text(text);
  byId("notice").replaceChildren(words);
  setTimeout(() => words.remove(), 3000 + 60 * text.length);
}

/** Does the work after the next paint. A hidden tab never paints, so it does not wait. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
