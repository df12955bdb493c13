// Reads what the files of shell/judge/ report, in the form that shell/cli/check/notes.hpp describes.
import type { SourceFix } from "../sandbox/protocol.ts";

const NOTE = /^nimbell-note (newerFeature|annotation) (\d{1,9}) (.*)$/gm;

export function fixesIn(notes: string): SourceFix[] {
  return Array.from(notes.matchAll(NOTE), ([, kind, line, name = ""]) => ({
    kind: kind as SourceFix["kind"],
    name,
    line: Number(line) || null,
  }));
}
