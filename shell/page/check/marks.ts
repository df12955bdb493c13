// Finds the lines of the user's source that a compiler's or an interpreter's errors point to.

export interface Mark {
  line: number;
  message: string;
}

/** An error inside a library header is shown where the source first comes into it. */
function clangMarks(log: string): Mark[] {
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

/** The innermost frame of a traceback, with the exception that follows it. */
function pythonMarks(log: string): Mark[] {
  const frame = [...log.matchAll(/^ {2}File "main\.py", line (\d+)/gm)].at(-1);
  const message = frame && /^\S.*/m.exec(log.slice(frame.index))?.[0];
  return message ? [{ line: Number(frame[1]), message }] : [];
}

export function marksIn(log: string): Mark[] {
  return [...clangMarks(log), ...pythonMarks(log)];
}
