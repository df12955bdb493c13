// A study group's files for Stone towers, and zips as people make them.
import { zipSync } from "fflate";
import { towersInC, towersInJavaScript } from "./programs.ts";

export const RIGHT = towersInJavaScript();
export const ODD_LOSES = towersInC('puts(n % 2 ? "2" : "1"); return 0;');
export const CRASHES = towersInJavaScript("if (n === 5) null.length;");
export const ENDLESS = towersInJavaScript("for (;;);");

const bytesOf = (text: string | Uint8Array) =>
  typeof text === "string" ? Buffer.from(text) : text;

export function zipOf(files: Record<string, string | Uint8Array>): Buffer {
  const entries = Object.entries(files).map(([name, contents]) => [name, bytesOf(contents)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** As Korean Windows does it: KKCCSS in a name becomes 김철수 in CP949, with no flag to say so. */
export function zipFromWindows(files: Record<string, string>): Buffer {
  return Buffer.from(
    zipOf(files).toString("latin1").replaceAll("KKCCSS", "\xb1\xe8\xc3\xb6\xbc\xf6"),
    "latin1",
  );
}

/** Its one entry claims another size than it has. */
export function zipThatClaims(bytes: number, name: string, contents: string): Buffer {
  const zip = zipOf({ [name]: contents });
  zip.writeUInt32LE(bytes, 22);
  zip.writeUInt32LE(bytes, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

export function zipWithWrongChecksum(name: string, contents: string): Buffer {
  const zip = zipOf({ [name]: contents });
  zip.writeUInt32LE(1, 14);
  zip.writeUInt32LE(1, zip.indexOf("PK\x01\x02") + 16);
  return zip;
}
