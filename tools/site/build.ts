// The steps of a build that come after the WebAssembly. Its arguments name the products to make.
import { buildArchive } from "./archive.ts";
import { buildFonts } from "./fonts.ts";
import { buildJava } from "./java.ts";
import { buildPackage } from "./package.ts";
import { buildOneFile, buildSite } from "./page.ts";
import { buildSysroot } from "./sysroot.ts";

const PRODUCTS: Record<string, () => Promise<void>> = {
  fonts: buildFonts,
  java: buildJava,
  sysroot: buildSysroot,
  site: buildSite,
  "one-file": buildOneFile,
  package: buildPackage,
  archive: buildArchive,
};

for (const name of process.argv.slice(2)) {
  const build = PRODUCTS[name];
  if (!build) throw new Error(`There is no product "${name}"`);
  await build();
}
