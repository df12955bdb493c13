import type { Mark } from "../toolchain.ts";

/** An error inside a library header is shown where the source first comes into it. */
export function clangMarks(log: string): Mark[] {
  const marks: Mark[] = [];
  let unplaced = "";
  for (const text of log.split("\n")) {
    const [, file, line, kind, message = ""] =
      /^(\S+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)/.exec(text) ?? [];
    if (kind && kind !== "note") unplaced = message;
    if (!unplaced || !file?.startsWith("main.")) continue;
    marks.push({ line: Number(line), message: unplaced });
    unplaced = "";
  }
  return marks;
}
