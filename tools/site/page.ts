// Builds dist/: the static site, with every address relative so that it works under any path.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

function htmlWith(head: string[]): string {
  return readFileSync("index.html", "utf8")
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, "")
    .replace("<!-- assets -->", () => head.join("\n    "));
}

export async function buildPage(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ["shell/page/main.ts", "shell/page/style.css"],
    outdir: "dist",
    // Names change with contents, so a cache never mixes two releases.
    entryNames: "[name]-[hash]",
    bundle: true,
    metafile: true,
    minifyWhitespace: true,
    minifyIdentifiers: true,
    // A classic script also runs from a file: address, where it can then explain itself.
    format: "iife",
    target: "es2022",
    define: { "import.meta.url": "document.baseURI" },
    loader: { ".wasm": "file", ".otf": "file" },
  });
  const outputs = (...endings: string[]) =>
    Object.keys(metafile.outputs)
      .filter((path) => endings.some((ending) => path.endsWith(ending)))
      .map((path) => basename(path));

  const html = htmlWith([
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<link rel="icon" href="icon.svg" />`,
    `<link rel="stylesheet" href="${outputs(".css")}" />`,
    ...outputs(".wasm", ".otf").map(
      (name) => `<link rel="preload" href="${name}" as="fetch" crossorigin />`,
    ),
    `<script defer src="${outputs(".js")}"></script>`,
  ]);
  writeFileSync("dist/index.html", html);
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices("page"));
  copyFileSync("shell/page/icon.svg", "dist/icon.svg");
}
