// Errors as Node reports them.

export const SOURCE_NAME = "main.js";

/** `lines` are the program's own calls, from the innermost on. */
export function errorReport(
  source: string,
  error: string,
  lines: number[],
  column?: number,
): string {
  const [line] = lines;
  const text = line ? (source.split("\n")[line - 1] ?? "") : "";
  const margin = " ".repeat(column ?? Math.max(text.search(/\S/), 0));
  const place = line ? `${SOURCE_NAME}:${line}\n${text}\n` : "";
  return `${place}${margin}^\n\n${error}\n${stackOf(lines)}`;
}

function stackOf(lines: number[]): string {
  return lines.map((line) => `    at ${SOURCE_NAME}:${line}\n`).join("");
}
