// A study group's files for Stone towers, and zips as people make them.
import {
  BlobReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { towersInC, towersInJavaScript } from "./programs.ts";

export const RIGHT = towersInJavaScript();
export const ODD_LOSES = towersInC('puts(n % 2 ? "2" : "1"); return 0;');
export const CRASHES = towersInJavaScript("if (n === 5) null.length;");
export const ENDLESS = towersInJavaScript("for (;;);");

export async function zipOf(files: Record<string, string | Uint8Array>): Promise<Buffer> {
  // Sizes and checksums then stand in the two headers, where the functions below change them.
  const zip = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for (const [name, contents] of Object.entries(files)) {
    const useUnicodeFileNames = /\P{ASCII}/u.test(name);
    await zip.add(name, new Uint8ArrayReader(Buffer.from(contents)), { useUnicodeFileNames });
  }
  return Buffer.from(await zip.close());
}

export async function unzipped(zip: Uint8Array): Promise<Record<string, Buffer>> {
  const files = {};
  for (const entry of await new ZipReader(new BlobReader(new Blob([zip]))).getEntries())
    files[entry.filename] = Buffer.from(await entry.arrayBuffer());
  return files;
}

/**
 * As Korean Windows does it, in CP949 and with no flag to say so. KKCCSS in a name becomes 김철수,
 * and HHCCHH becomes 홍창호, whose bytes are valid UTF-8 too.
 */
export async function zipFromWindows(files: Record<string, string>): Promise<Buffer> {
  const bytes = (await zipOf(files)).toString("latin1");
  const named = bytes
    .replaceAll("KKCCSS", "\xb1\xe8\xc3\xb6\xbc\xf6")
    .replaceAll("HHCCHH", "\xc8\xab\xc3\xa2\xc8\xa3");
  return Buffer.from(named, "latin1");
}

/** Its one entry claims another size than it has. */
export async function zipThatClaims(bytes: number, name: string, contents: string) {
  const zip = await zipOf({ [name]: contents });
  zip.writeUInt32LE(bytes, 22);
  zip.writeUInt32LE(bytes, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

export async function zipWithWrongChecksum(name: string, contents: string) {
  const zip = await zipOf({ [name]: contents });
  zip.writeUInt32LE(1, 14);
  zip.writeUInt32LE(1, zip.indexOf("PK\x01\x02") + 16);
  return zip;
}

/** For Stone game 3 and Misère Nim, which are 9657 and 11694. */
export const STONES = 'n = int(input())\nprint("CY" if n % 7 in (0, 2) else "SK")\n';
export const STONES_WITHOUT_4 = 'n = int(input())\nprint("SK" if n % 2 else "CY")\n';
export const MISERE = `input()
piles = list(map(int, input().split()))
total = 0
for pile in piles:
    total ^= pile
print("koosaga" if (total != 0) == (max(piles) > 1) else "cubelover")
`;

export function notebookOf(...cells: string[]): string {
  const code = cells.map((cell) => ({ source: cell.split(/(?<=\n)/), cell_type: "code" }));
  return JSON.stringify({ cells: [{ cell_type: "markdown", source: "# 풀이" }, ...code] }, null, 1);
}
