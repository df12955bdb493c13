// Cuts the font down to the characters that the page can show.
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

// The OFL keeps the name for unchanged copies. One of the same length moves no offset in the file.
const RESERVED_NAME = "Pretendard";
const OWN_NAME = "NimbellCut";

/** The name table's entries for the trademark, the designer, the licence and its address. */
const CREDITS = [7, 9, 13, 14];

/** ImGui reads no WOFF, and neither side uses the font's alternate glyphs. */
const CUT = {
  preserveNameIds: CREDITS,
  targetFormat: "sfnt" as const,
  noLayoutClosure: true,
  keepFeatures: ["kern"],
};

/** On this grid most of an outline's steps fit in a byte, and it is off by under a pixel in 500. */
const UNITS_PER_EM = 256;

function coarsen(path: string): void {
  const args = ["ttLib.scaleUpem", path, String(UNITS_PER_EM), "--output-file", path];
  // Or the file would hold the time, and get a new name with each build.
  execFileSync(process.env.NIMBELL_FONTTOOLS ?? "fonttools", args, {
    env: { ...process.env, SOURCE_DATE_EPOCH: "0" },
  });
}

const asAscii = (text: string) => text;
const asUtf16 = (text: string) => text.replace(/./g, "\0$&");

/** Everywhere but in the notice of whose trademark it is. */
function renamed(font: Buffer): Buffer {
  let bytes = font.toString("latin1");
  for (const encoded of [asAscii, asUtf16]) {
    const name = new RegExp(`${encoded(RESERVED_NAME)}(?!${encoded(" is a trademark")})`, "g");
    bytes = bytes.replace(name, encoded(OWN_NAME));
  }
  return Buffer.from(bytes, "latin1");
}

function between(first: number, last: number): string {
  return String.fromCharCode(
    ...Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
}

/** The words of the parts that load on demand, which bring fuller fonts with them. */
const OF_PARTS = [
  /\/(lessons|marking|stepper)[/.]/,
  /\/(before_submit|check_panel|checking|comparison_messages|exceptions|faults|packages|problem_panel|recording|trail|verdicts)\.hpp$/,
];

/** Printable ASCII, and every other character of the page's messages and the stage's own symbols. */
export function charactersShown({ withParts = false } = {}): string {
  const ascii = between(0x20, 0x7e);
  const left = [/\/command\.hpp$/, ...(withParts ? [] : OF_PARTS)];
  const sources = globSync([
    "core/messages/catalogue/*.hpp",
    "core/**/*messages.hpp",
    "web/**/*.cpp",
    "web/**/*.hpp",
  ]).filter((path) => !left.some((pattern) => pattern.test(path)));
  const literals = sources.flatMap((path) => readFileSync(path, "utf8").match(/"[^"\n]*"/g) ?? []);
  return [...new Set(`${ascii}…←→↑↓${literals.join("")}`)].sort().join("");
}

export async function buildFonts(): Promise<void> {
  mkdirSync("build/fonts", { recursive: true });
  const cuts = [
    ["regular", "Regular", charactersShown()],
    ["bold", "SemiBold", charactersShown()],
    ["full-regular", "Regular", charactersShown({ withParts: true })],
    ["full-bold", "SemiBold", charactersShown({ withParts: true })],
    // For the names in a student's program, which the stepper fetches if it meets any.
    ["hangul", "Regular", between(0xa0, 0xff) + between(0x3131, 0x3163) + between(0xac00, 0xd7a3)],
  ] as const;
  for (const [name, weight, characters] of cuts) {
    // These have TrueType outlines, which compress better than the others.
    const whole = readFileSync(
      `node_modules/pretendard/dist/public/static/alternative/Pretendard-${weight}.ttf`,
    );
    // Renaming comes first, so that the checksums are those of the new name.
    const subset = await subsetFont(renamed(whole), characters, CUT);
    writeFileSync(`build/fonts/${name}.otf`, subset);
    if (name !== "hangul") coarsen(`build/fonts/${name}.otf`);
  }
}
