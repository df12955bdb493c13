// The steps of a build that come after the WebAssembly.
import { buildFonts } from "./fonts.ts";
import { buildPackage } from "./package.ts";
import { buildOneFile, buildSite } from "./page.ts";

await buildFonts();
await buildSite();
await buildOneFile();
await buildPackage();
