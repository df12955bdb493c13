// Clang's errors and warnings, out of its log.

export interface Place {
  file: string;
  line: number;
  /** In bytes, from 1. */
  column: number;
}

export interface Diagnostic {
  message: string;
  /** Its own, and then those of its notes. The linker's errors have none. */
  places: Place[];
}

const DIAGNOSTIC = /^(?:(\S+?):(\d+):(\d+)|wasm-ld): (?:fatal )?(error|warning|note): (.*)/;

export function diagnosticsIn(log: string, wanted: "error" | "warning"): Diagnostic[] {
  const found: Diagnostic[] = [];
  let latest: Diagnostic | undefined;
  for (const text of log.split("\n")) {
    const [, file, line, column, kind, message = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind && kind !== "note") latest = { message, places: [] };
    if (kind === wanted && latest) found.push(latest);
    if (file) latest?.places.push({ file, line: Number(line), column: Number(column) });
  }
  return found;
}

export function offsetOf({ line, column }: Place, source: string): number {
  const lines = source.split("\n", line);
  const bytes = new TextEncoder().encode(lines.pop()).subarray(0, column - 1);
  return [...lines, new TextDecoder().decode(bytes)].join("\n").length;
}

export function isInSource({ file }: Place): boolean {
  return file.startsWith("main.");
}

/** Whether it is the linker's, or touches the source anywhere. */
export function isInProgram({ places }: Diagnostic): boolean {
  return places.length === 0 || places.some(isInSource);
}

/** Whether the source may have chosen the error's words, or the name of its file. */
export function isWordedByProgram({ message, places: [place] }: Diagnostic, source: string) {
  if (/^\s*#\s*(line\s+)?\d+\s*"/m.test(source)) return true;
  if (!place || !isInSource(place)) return false;
  const line = source.split("\n")[place.line - 1] ?? "";
  return (
    /^\s*#\s*(error|pragma)|_Pragma/.test(line) || /^static assertion|is unavailable/.test(message)
  );
}

/** The first thing that a message puts in quotes. */
export function subjectOf({ message }: Diagnostic): string {
  return message.split("'")[1] ?? "";
}

/** The linker takes a main of another type for none. */
export function lacksMain({ message }: Diagnostic): boolean {
  return /undefined symbol: (main|__main_argc_argv)$/.test(message);
}
