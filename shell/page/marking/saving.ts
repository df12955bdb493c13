// A table as files.
import { fileNameOf, notify, saveFile } from "../dom.ts";
import { titleOf } from "../homework/homework.ts";
import { bytesOfText } from "../problems/portable.ts";
import type { Host } from "./host.ts";
import type { Marks } from "./marks.ts";

/** A decoder on the way may have dropped the mark that Excel and Notepad need. */
const withMark = (text: string) => text.replace(/^\ufeff?/, "\ufeff");

const nameFor = ({ app }: Host, marks: Marks, kind: string) =>
  `${fileNameOf(titleOf(app, marks.homework))}-${kind}`;

export function saveCsv(host: Host, marks: Marks, kind: "marks" | "files"): void {
  const csv = marks.sheet[kind === "marks" ? "tableAsCsv" : "filesAsCsv"](host.app.language);
  saveFile(`${nameFor(host, marks, kind)}.csv`, new Blob([withMark(csv)], { type: "text/csv" }));
}

export function saveJson(host: Host, marks: Marks): void {
  const json = marks.sheet.asJson(host.app.language);
  saveFile(`${nameFor(host, marks, "marks")}.json`, new Blob([json], { type: "application/json" }));
}

/** A zip with a text for each student. */
export async function saveFeedback(host: Host, marks: Marks): Promise<void> {
  const { language } = host.app;
  const taken = new Set<string>();
  const files = marks.sheet.table(language).lines.map((line, at) => {
    const plain = fileNameOf(line.student);
    const name = taken.has(plain.toLowerCase()) ? `${plain} (${at + 1})` : plain;
    taken.add(name.toLowerCase());
    const text = withMark(`${marks.sheet.feedback(line, language)}\n`);
    return { path: `${name}.txt`, bytes: bytesOfText(text), isLink: false };
  });
  const objection = await host.saveZip(nameFor(host, marks, "feedback"), files);
  if (objection) notify(objection);
}
