// Clang's errors, out of its log.

export interface Place {
  file: string;
  line: number;
  /** In bytes, from 1. */
  column: number;
}

export interface CompileError {
  message: string;
  /** Its own, and then those of its notes. The linker's errors have none. */
  places: Place[];
}

const DIAGNOSTIC = /^(?:(\S+?):(\d+):(\d+)|wasm-ld): (?:fatal )?(error|warning|note): (.*)/;

export function errorsIn(log: string): CompileError[] {
  const errors: CompileError[] = [];
  for (const text of log.split("\n")) {
    const [, file, line, column, kind, message = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind === "error") errors.push({ message, places: [] });
    if (file && kind !== "warning")
      errors.at(-1)?.places.push({ file, line: Number(line), column: Number(column) });
  }
  return errors;
}

export function isInSource({ file }: Place): boolean {
  return file.startsWith("main.");
}

/** Whether it is the linker's, or touches the source anywhere. */
export function isInProgram({ places }: CompileError): boolean {
  return places.length === 0 || places.some(isInSource);
}

/** Whether the source may have chosen the error's words, or the name of its file. */
export function isWordedByProgram({ message, places: [place] }: CompileError, source: string) {
  if (/^\s*#\s*(line\s+)?\d+\s*"/m.test(source)) return true;
  if (!place || !isInSource(place)) return false;
  const line = source.split("\n")[place.line - 1] ?? "";
  return (
    /^\s*#\s*(error|pragma)|_Pragma/.test(line) || /^static assertion|is unavailable/.test(message)
  );
}

/** The first thing that a message puts in quotes. */
export function subjectOf({ message }: CompileError): string {
  return message.split("'")[1] ?? "";
}
