// The licences of what is shipped, taken from the very copies that were built.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { BUNDLES, type Notice, textsOf } from "./bundled.ts";

function toolchainLicences(): Record<string, string> {
  const root = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return {
    Emscripten: join(root, "LICENSE"),
    musl: join(root, "system/lib/libc/musl/COPYRIGHT"),
    "libc++ and the other LLVM runtimes": join(root, "system/lib/libcxx/LICENSE.TXT"),
  };
}

function pageLicences(): Record<string, string> {
  return {
    Comlink: "node_modules/comlink/LICENSE",
    "lean-qr": "node_modules/lean-qr/LICENSE",
    "Dear ImGui": join(process.env.NIMBELL_IMGUI_DIR ?? "", "LICENSE.txt"),
    "Pretendard, of which the page's font, NimbellCut, is a subset":
      "node_modules/pretendard/dist/LICENSE.txt",
  };
}

function packageNotices(folder: string): Notice[] {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const title = `${name} ${version}`;
  return (
    BUNDLES[name]?.(title) ?? [[title, textsOf(join(folder, "[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))]]
  );
}

/** The folders of the npm packages that have gone into a bundle. */
export function packagesIn({ inputs }: Metafile): string[] {
  const folderOf = (path: string) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [];
  return [...new Set(Object.keys(inputs).flatMap(folderOf))];
}

/** `packages` are the folders of further npm packages. */
export function notices(
  product: "page" | "package",
  packages: string[] = [],
  others: Notice[] = [],
): string {
  const licences = {
    Nimbell: "LICENSE",
    ...(product === "page" ? pageLicences() : {}),
    ...toolchainLicences(),
  };
  const listed = (folder: string) => Object.values(licences).includes(`${folder}/LICENSE`);
  return inFull([
    ...Object.entries(licences).map(
      ([name, path]): Notice => [name, readFileSync(path, "utf8").trim()],
    ),
    ...packages.filter((folder) => !listed(folder)).flatMap(packageNotices),
    ...others,
  ]);
}

export function inFull(parts: Notice[]): string {
  return parts
    .map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`)
    .join("\n\n");
}
