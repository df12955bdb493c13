// Builds dist/check/: what the page loads on demand.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { builtinModules } from "node:module";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type OutputFile } from "esbuild";
import { TOOLCHAINS } from "../../shell/languages/list.ts";
import type { Part } from "../../shell/page/download.ts";
import { CHECKER_WORKER, type Tool } from "../../shell/sandbox/protocol.ts";
import type { Manifest } from "../../shell/sandbox/tools.ts";
import { TARGET } from "./floor.ts";
import { hashOf } from "./hash.ts";
import { nodeShapes } from "./node-shapes.ts";
import { packagesIn } from "./notices.ts";
import { policy, sourceOf } from "./policy.ts";
import { writeExamples } from "./problems.ts";

const PACKS = `${process.env.NIMBELL_CACHE ?? "build"}/packs`;

const NODE_MODULES = JSON.stringify(builtinModules.map((name) => name.replace("node:", "")));
const NODE_GLOBALS = JSON.stringify(Object.getOwnPropertyNames(globalThis));
const NODE_SHAPES = JSON.stringify(JSON.stringify(nodeShapes()));

// Libraries find their parts beside themselves, and the worker's fetch() looks at the name alone.
const CONSTANTS = {
  "import.meta.url": '"https://sandbox.invalid/"',
  NODE_MODULES,
  NODE_GLOBALS,
  NODE_SHAPES,
};

const TEXTS = { ".h": "text", ".hpp": "text", ".py": "text" } as const;

/** Languages may share a tool. */
const TOOLS = new Map(
  Object.values(TOOLCHAINS)
    .flatMap(({ runtime }) => (runtime ? [runtime.runner, ...runtime.builders] : []))
    .concat(CHECKER_WORKER)
    .map((tool) => [tool.name, tool]),
);

/** The folders of the npm packages that have gone into a bundle. */
const packages = new Set<string>();

async function bundleFiles(entry: string, options: BuildOptions = {}): Promise<OutputFile[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // A worker of an opaque origin cannot be a module.
    format: "iife",
    target: TARGET,
    loader: TEXTS,
    // The libraries' branches for Node are never taken.
    external: ["node:*", "ws"],
    define: CONSTANTS,
    logLevel: "error",
    ...options,
    write: false,
    metafile: true,
  });
  for (const folder of packagesIn(metafile)) packages.add(folder);
  return outputFiles;
}

async function bundle(entry: string): Promise<string> {
  const [script] = await bundleFiles(entry);
  return script?.text ?? "";
}

/**
 * Gzipped here, so that the size is the same from any host. Not named .gz, which some hosts
 * would have the browser unpack on the way.
 */
function pack(name: string, contents: string | Buffer) {
  const file = `${name}-${hashOf(contents)}.pack`;
  // Packing the compiler takes seconds, so it is done once.
  const packed = `${PACKS}/${file}`;
  if (!existsSync(packed)) {
    writeFileSync(`${packed}.part`, gzipSync(contents, { level: 9 }));
    renameSync(`${packed}.part`, packed);
  }
  copyFileSync(packed, `dist/check/${file}`);
  return { url: `check/${file}`, bytes: statSync(packed).size };
}

async function packTool({
  name,
  worker,
  files,
  scripts,
}: Tool): Promise<Manifest["tools"][string]> {
  const packed = { "worker.js": pack(`${name}.js`, await bundle(`shell/${worker}`)) };
  const others = files.map((path) => [basename(path), pack(basename(path), readFileSync(path))]);
  for (const [file, entry] of Object.entries(scripts ?? {}))
    others.push([file, pack(file, await bundle(`shell/${entry}`))]);
  return { ...packed, ...Object.fromEntries(others) };
}

/** Writes a script or a style sheet, and the files that it imports. Returns its address. */
async function writePart(name: string, entry: string, constants = {}): Promise<string> {
  const files = await bundleFiles(entry, {
    format: "esm",
    define: { ...CONSTANTS, ...constants },
    outdir: "dist/check",
    entryNames: `${name}-[hash]`,
    publicPath: "check",
    loader: { ...TEXTS, ".wasm": "file", ".otf": "file" },
  });
  for (const { path, contents } of files) writeFileSync(path, contents);
  return `check/${basename(files.find(({ path }) => /\.(js|css)$/.test(path))?.path ?? "")}`;
}

/** The frame without an address also obeys the page's policy, which must therefore allow its script. */
export async function buildChecker() {
  for (const folder of [PACKS, "dist/check"]) mkdirSync(folder, { recursive: true });

  // These load no others.
  const leaves = {
    syntax: await writePart("editor", "shell/page/code/syntax-bundle.ts"),
    longView: await writePart("long-view", "shell/page/text-box/long-view.ts"),
    qrCode: await writePart("qr-code", "shell/page/qr-code.ts"),
    lessons: await writePart("lessons", "shell/page/learn/lessons.ts"),
    markup: await writePart("markup", "shell/page/problems/markup.ts"),
    codeStyle: await writePart("my-code", "shell/page/code/style.css"),
    marking: await writePart("marking", "shell/page/marking/part.ts"),
  };

  const font = readFileSync("build/fonts/hangul.otf");
  const glyphs = `check/hangul-${hashOf(font)}.otf`;
  writeFileSync(`dist/${glyphs}`, font);

  const script = await bundle("shell/sandbox/frame.ts");
  const frameScript = sourceOf(script);
  const frameWith = (sources: string) =>
    `<!doctype html>${policy({ script: sources, worker: "blob:" })}<script>${script}</script>`;
  const frame = frameWith(frameScript);
  const evaluating = frameWith(`${frameScript} 'unsafe-eval'`);
  const evaluatingFrame = `check/frame-${hashOf(evaluating)}.html`;
  writeFileSync(`dist/${evaluatingFrame}`, evaluating);

  const tools: Manifest["tools"] = {};
  for (const [name, tool] of TOOLS) tools[name] = await packTool(tool);
  const manifest: Manifest = {
    frame,
    evaluatingFrame,
    glyphs,
    examples: await writeExamples(),
    tools,
  };
  const myCode = await writePart("my-code", "shell/page/code/part.ts", {
    MANIFEST: JSON.stringify(manifest),
    PARTS: JSON.stringify(leaves),
    ONE_FILE: "false",
  });
  const parts: Record<Part, string> = { ...leaves, myCode };
  return { parts, frameScript, packages: [...packages].sort() };
}
