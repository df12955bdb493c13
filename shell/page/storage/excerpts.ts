// The part of each of several texts that tells it from the others.

const LENGTH = 80;

/** How much of a long line is shown before the place where it differs. */
const LEAD = 30;

function sharedStart(one: string, other = ""): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * Programs all begin alike, so each is shown from the line where it first differs from the one most
 * like it.
 */
export function excerptsOf(texts: string[]): string[] {
  const sorted = [...new Set(texts)].sort();
  return texts.map((text) => {
    const at = sorted.indexOf(text);
    const parting = Math.min(
      Math.max(sharedStart(text, sorted[at - 1]), sharedStart(text, sorted[at + 1])),
      text.trimEnd().length - 1,
    );
    const lineStart = text.lastIndexOf("\n", parting - 1) + 1;
    const from = text.length <= LENGTH ? 0 : Math.max(lineStart, parting - LEAD);
    const part = text.slice(from, from + LENGTH).trim();
    const [before, after] = [from > 0, from + LENGTH < text.length].map((cut) => (cut ? "…" : ""));
    return before + part.replace(/\s*\n\s*/g, " / ") + after;
  });
}
