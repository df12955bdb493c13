import type { Mark } from "../toolchain.ts";

/** The innermost frame of a traceback, with the exception that follows it. */
export function pythonMarks(log: string): Mark[] {
  const frame = [...log.matchAll(/^ {2}File "main\.py", line (\d+)/gm)].at(-1);
  const message = frame && /^\S.*/m.exec(log.slice(frame.index))?.[0];
  return message ? [{ line: Number(frame[1]), message }] : [];
}
