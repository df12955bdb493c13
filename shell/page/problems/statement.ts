// The Problem pane, for a problem that is a folder.
import { manifest } from "../../sandbox/tools.ts";
import { sampleRows } from "../code/blocks.ts";
import type { CodeApp } from "../code/words.ts";
import { hint } from "../dialogs.ts";
import { make } from "../dom.ts";
import { importPart } from "../download.ts";
import { COLLECTION_FOLDER, collectionOf } from "./collection.ts";
import type { OpenFolder } from "./reading.ts";

/** No other kind, since an SVG that is opened by itself could run a script. */
const PICTURE = /\.(png|jpe?g|gif)$/i;

/** Longer text is slow to render, and is no statement. */
const LONGEST_RENDERED = 200_000;

/** The pictures on show. */
const addresses: string[] = [];

function pictureIn({ folder: { files } }: OpenFolder, base: string, source: string) {
  const wanted = encodeURI(base) + source.replace(/^\.\//, "");
  const file = files.find(({ path }) => encodeURI(path) === wanted && PICTURE.test(path));
  if (!file) return undefined;
  addresses.push(URL.createObjectURL(new Blob([file.bytes], { type: "image/png" })));
  return addresses.at(-1);
}

/** It is plain text if the renderer cannot be had. */
async function prose(app: CodeApp, open: OpenFolder): Promise<HTMLElement> {
  const { text, format, folder } = open.outline[app.language].statement;
  if (!text.trim()) return hint(app.say("no_statement"));
  if (format !== "plain" && text.length <= LONGEST_RENDERED && manifest) {
    try {
      const { render } = await importPart<typeof import("./markup.ts")>("markup");
      for (const address of addresses.splice(0)) URL.revokeObjectURL(address);
      const rendered = render(text, format, (source) => pictureIn(open, folder, source));
      return make("div", { className: "prose" }, rendered);
    } catch {}
  }
  return make("div", { className: "prose plain" }, text.slice(0, LONGEST_RENDERED).trim());
}

async function links(app: CodeApp, id: string, link: string): Promise<HTMLElement[]> {
  const hasLicence = id.startsWith("problem/") && (await collectionOf(app)).licence;
  const to = (href: string, title: string) =>
    make("a", { href, target: "_blank", rel: "noreferrer" }, title);
  return [
    ...(link ? [to(link, app.say("problem_source"))] : []),
    ...(hasLicence ? [to(`${COLLECTION_FOLDER}LICENSE.txt`, app.say("collection_licence"))] : []),
  ];
}

export async function statementParts(app: CodeApp, id: string, open: OpenFolder) {
  const { title, limits, link, samples, notes } = open.outline[app.language];
  return [
    make("h2", {}, title),
    hint(limits, ...(await links(app, id, link)).flatMap((each) => [" · ", each])),
    ...notes.map((note) => make("p", { className: "caveat" }, note)),
    await prose(app, open),
    ...sampleRows(
      app,
      samples.map(({ input, answer }) => ({ text: input, answer })),
    ),
  ];
}
