// Cuts the font down to the characters that the page can show.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const WEIGHTS = { regular: "Regular", bold: "SemiBold" };

/** Printable ASCII, and every other character of the catalogue and the stage's own symbols. */
export function charactersShown(): string {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const sources = globSync([
    "core/text/catalogue/*.hpp",
    "core/**/*messages.hpp",
    "core/problems/*.hpp",
    "web/**/*.cpp",
    "web/**/*.hpp",
  ]);
  const literals = sources.flatMap((path) => readFileSync(path, "utf8").match(/"[^"\n]*"/g) ?? []);
  return [...new Set(`${ascii}…←→↑↓${literals.join("")}`)].sort().join("");
}

export async function buildFonts(): Promise<void> {
  mkdirSync("build/fonts", { recursive: true });
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const whole = readFileSync(
      `node_modules/pretendard/dist/public/static/Pretendard-${weight}.otf`,
    );
    // ImGui reads no WOFF, and neither side uses the font's alternate glyphs.
    const subset = await subsetFont(whole, charactersShown(), {
      targetFormat: "sfnt",
      noLayoutClosure: true,
    });
    writeFileSync(`build/fonts/${name}.otf`, subset);
  }
}
