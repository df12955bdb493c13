// The programs in $NIMBELL_REFERENCE/cases/verdicts, if that is set. Each name starts with its
// problem's number. They have no expectations of their own, so those are here.
import { readdirSync } from "node:fs";
import { type Sample, sampleOf } from "./table.ts";

/** Any other must pass. */
const EXPECTED: Record<string, string[]> = {
  "9655-package.java": ["verdict: pass", "says: package", "says: Main"],
  "9657-short-vector.cpp": ["verdict: crash", "line: 7"],
  "9655-unset.c": [
    "verdict: crash or wrong_answer",
    "line: any",
    "says: turns",
    "never says: Mistake:|nearest",
  ],
  "11868-two-readers.cpp": ["verdict: wrong_answer", "line: any", "says: cin"],
  "20923-copies.cpp": [
    "verdict: time_limit",
    "line: 4 14",
    "says: grows with the input|it is slow",
    "never says: never end",
  ],
};

const { NIMBELL_REFERENCE } = process.env;
const folder = `${NIMBELL_REFERENCE}/cases/verdicts`;

export const REFERENCE_SAMPLES: Sample[] = (NIMBELL_REFERENCE ? readdirSync(folder) : []).map(
  (name) => {
    const comments = (EXPECTED[name] ?? ["verdict: pass"]).map((line) => `// ${line}`);
    return sampleOf(`${folder}/${name}`, name.split("-")[0], comments.join("\n"));
  },
);
