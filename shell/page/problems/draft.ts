// What the form for a new problem holds, to and from files in testcase.ac's form.
import { type Code, isLanguage, TOOLCHAINS } from "../../languages/list.ts";
import type { Folder } from "../../sandbox/protocol.ts";
import { bytesOfText } from "./portable.ts";

export const PROGRAMS = ["correct", "generator", "validator"] as const;

export type Program = (typeof PROGRAMS)[number];

/** docs/links.md has the format in which it is stored. */
export interface Draft extends Record<Program, Code> {
  version: 1;
  title: string;
  statement: string;
  seconds: number;
  megabytes: number;
  samples: { input: string; output: string }[];
}

const GENERATOR = `import random
import sys

random.seed(int(sys.argv[1]))

n = random.randint(1, 10)
print(n)
print(*(random.randint(1, 20) for _ in range(n)))
`;

export function newDraft(): Draft {
  return {
    version: 1,
    title: "",
    statement: "",
    seconds: 2,
    megabytes: 256,
    samples: [{ input: "", output: "" }],
    correct: { language: "cpp", source: "" },
    generator: { language: "python", source: GENERATOR },
    validator: { language: "python", source: "" },
  };
}

export function isStoredDraft(value: unknown): value is Draft {
  const draft = Object(value);
  const areStrings = (...values: unknown[]) => values.every((each) => typeof each === "string");
  return (
    draft.version === 1 &&
    areStrings(draft.title, draft.statement) &&
    Array.isArray(draft.samples) &&
    draft.samples.every((sample: unknown) =>
      areStrings(Object(sample).input, Object(sample).output),
    ) &&
    PROGRAMS.every((name) => isLanguage(draft[name]?.language) && areStrings(draft[name].source))
  );
}

const endingOf = ({ language }: Code) => TOOLCHAINS[language].file?.replace(/^\w+/, "");

/** A string in JSON is one in YAML too. */
function metadataOf({ title, seconds, megabytes }: Draft): string {
  return `title: ${JSON.stringify(title)}\ntimeLimitMs: ${Math.round(seconds * 1000)}\nmemoryLimitMb: ${megabytes}\n`;
}

export function folderOf(draft: Draft): Folder {
  const asLines = (text: string) => text.replace(/\n*$/, "\n");
  const texts: Record<string, string> = {
    "metadata.yaml": metadataOf(draft),
    "description.md": draft.statement,
  };
  const samples = draft.samples.filter(({ input, output }) => (input + output).trim());
  for (const [index, { input, output }] of samples.entries()) {
    texts[`sample_${index + 1}.in`] = asLines(input);
    if (output.trim()) texts[`sample_${index + 1}.out`] = asLines(output);
  }
  // Without a right solution the generator, which may be only the template, has no use.
  for (const name of draft.correct.source.trim() ? PROGRAMS : (["validator"] as const))
    texts[name + endingOf(draft[name])] = draft[name].source;
  const files = Object.entries(texts)
    .filter(([path, text]) => text.trim() || path.endsWith(".in"))
    .map(([path, text]) => ({ path, bytes: bytesOfText(text), isLink: false }));
  return { name: draft.title, files };
}

/** Null unless the form can hold all of it. */
export function draftOf({ files }: Folder): Draft | null {
  const texts = new Map(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
  const [, title, milliseconds, megabytes] =
    /^title: (".*")\ntimeLimitMs: (\d+)\nmemoryLimitMb: (\d+)\n$/.exec(
      texts.get("metadata.yaml") ?? "",
    ) ?? [];
  if (!title) return null;
  const draft: Draft = {
    ...newDraft(),
    title: title.slice(1, -1).replace(/\\(["\\])/g, "$1"),
    statement: texts.get("description.md") ?? "",
    seconds: Number(milliseconds) / 1000,
    megabytes: Number(megabytes),
    samples: [],
  };
  for (let number = 1; texts.has(`sample_${number}.in`); number++) {
    const [input = "", output = ""] = ["in", "out"].map((end) =>
      texts.get(`sample_${number}.${end}`),
    );
    draft.samples.push({ input, output });
  }
  for (const name of PROGRAMS) {
    if (draft.correct.source) draft[name].source = "";
    for (const language of Object.keys(TOOLCHAINS).filter(isLanguage)) {
      const source = texts.get(name + endingOf({ language, source: "" }));
      if (source) draft[name] = { language, source };
    }
  }
  const again = folderOf(draft).files;
  const isSame = ({ path, bytes }: (typeof again)[number]) =>
    texts.get(path) === new TextDecoder().decode(bytes);
  return again.length === texts.size && again.every(isSame) ? draft : null;
}
