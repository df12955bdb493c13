// The steps of a build that come after the WebAssembly.
import { buildFonts } from "./fonts.ts";
import { buildPackage } from "./package.ts";
import { buildPage } from "./page.ts";

await buildFonts();
await buildPage();
await buildPackage();
