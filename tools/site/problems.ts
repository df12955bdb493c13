// The site's problems that are folders.
import { globSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../../shell/sandbox/zip.ts";
import { hashOf } from "./hash.ts";

/** Gives the address of each one's zip, by the name of its folder. */
export async function writeExamples(): Promise<Record<string, string>> {
  const addresses: Record<string, string> = {};
  for (const name of readdirSync("examples")) {
    const cwd = join("examples", name);
    const files = globSync("**", { cwd })
      .filter((path) => statSync(join(cwd, path)).isFile())
      .sort()
      .map((path) => ({
        path,
        bytes: Uint8Array.from(readFileSync(join(cwd, path))),
        isLink: false,
      }));
    const zip = await zipOf(files, new Date(2000, 0));
    addresses[name] = `check/${name}-${hashOf(Buffer.from(zip))}.zip`;
    writeFileSync(`dist/${addresses[name]}`, zip);
  }
  return addresses;
}

/** The page asks for this file, which `nimbell pack` replaces. */
export function writeEmptyCollection(): void {
  const empty = {
    format: "nimbell-collection",
    version: 1,
    licence: false,
    testlib: [],
    problems: [],
  };
  mkdirSync("dist/problems");
  writeFileSync("dist/problems/collection.json", JSON.stringify(empty));
}
