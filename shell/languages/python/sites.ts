// A source's outline, and where Python's own syntax tree has its statements.
import { parser } from "@lezer/python";
import { utf8 } from "../../utf8.ts";
import { Outline } from "../recording/outline.ts";

export interface Sites {
  outline: string;
  /** The line, the column in bytes and the number of each. */
  starts: string;
}

export function sitesOf(text: string): Sites {
  const source = `${text.replace(/^\ufeff/, "")}\n`;
  const outline = new Outline("python", source, parser.parse(source));
  const starts = outline.sites.flatMap(({ kind, from }, index) => {
    const lines = source.slice(0, from).split("\n");
    return kind === "function" ? [] : [lines.length, utf8(lines.at(-1) ?? "").length, index + 1];
  });
  return { outline: outline.text, starts: starts.join(" ") };
}
