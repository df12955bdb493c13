// Builds the page twice: as the static site dist/, and as the one file build/nimbell.html.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { openJdk } from "./bundled.ts";
import { buildChecker } from "./checker.ts";
import { TARGET } from "./floor.ts";
import { hashOf } from "./hash.ts";
import { notices, packagesIn } from "./notices.ts";
import { policy, sourceOf } from "./policy.ts";
import { writeEmptyCollection } from "./problems.ts";

const ICON = "shell/page/icon.svg";

const BUNDLE = {
  entryPoints: ["shell/page/main.ts", "shell/page/style.css"],
  outdir: "dist",
  bundle: true,
  minify: true,
  // A classic script also runs from a file: address, where a module would not.
  format: "iife",
  target: TARGET,
  define: { "import.meta.url": "document.baseURI", MANIFEST: "null", ONE_FILE: "true" },
} satisfies BuildOptions;

/** It goes inside the page, where no later release can take it away. */
async function buildGuard(): Promise<string> {
  const entryPoints = ["shell/page/guard.ts"];
  const { outputFiles } = await build({ ...BUNDLE, entryPoints, write: false });
  return outputFiles[0]?.text ?? "";
}

function html(head: string[], body = ""): string {
  return readFileSync("index.html", "utf8")
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, "")
    .replace("</body>", () => `${body}</body>`)
    .replace("<!-- assets -->", () => head.join("\n    "));
}

/** Every address is relative, so the site works under any path. */
export async function buildSite(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  const { parts, frameScript, packages } = await buildChecker();
  const { metafile } = await build({
    ...BUNDLE,
    define: {
      ...BUNDLE.define,
      PARTS: JSON.stringify(parts),
      ONE_FILE: "false",
    },
    // Names change with contents, so a cache never mixes two releases.
    entryNames: "[name]-[hash]",
    metafile: true,
    loader: { ".wasm": "file", ".otf": "file", ".svg": "file" },
  });
  const outputs = (...endings: string[]) =>
    Object.keys(metafile.outputs)
      .filter((path) => endings.some((ending) => path.endsWith(ending)))
      .map((path) => basename(path));

  const guard = await buildGuard();
  const script = `'self' ${sourceOf(guard)} ${frameScript}`;
  const head = [
    policy({
      script,
      style: "'self'",
      assets: "'self'",
      pictures: "blob:",
      worker: "blob:",
      frame: "'self'",
    }),
    `<meta name="release" content="${hashOf(outputs(".js", ".css").join())}" />`,
    `<script>${guard}</script>`,
    `<link rel="icon" href="icon.svg" />`,
    `<link rel="stylesheet" href="${outputs(".css")}" />`,
    ...outputs(".wasm", ".otf").map(
      (name) => `<link rel="preload" href="${name}" as="fetch" crossorigin />`,
    ),
    `<script defer src="${outputs(".js")}"></script>`,
  ];
  writeFileSync("dist/index.html", html(head));
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices("page", packages, openJdk()));
  copyFileSync(ICON, "dist/icon.svg");
  writeEmptyCollection();
}

export async function buildOneFile(): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    entryPoints: [...BUNDLE.entryPoints, "shell/page/code/style.css"],
    write: false,
    metafile: true,
    loader: { ".wasm": "dataurl", ".otf": "dataurl", ".svg": "dataurl" },
  });
  const [script = "", style = ""] = [".js", ".css"].map((ending) =>
    outputFiles.flatMap(({ path, text }) => (path.endsWith(ending) ? text : [])).join(""),
  );
  const licences = notices("page", packagesIn(metafile))
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");

  const guard = await buildGuard();
  const scripts = `${sourceOf(guard)} ${sourceOf(script)}`;
  const head = [
    policy({ script: scripts, style: sourceOf(style), assets: "data:" }),
    `<script>${guard}</script>`,
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(ICON, "base64")}" />`,
    `<style>${style}</style>`,
  ];
  writeFileSync(
    "build/nimbell.html",
    html(head, `<pre id="licences" hidden>${licences}</pre><script>${script}</script>`),
  );
}
