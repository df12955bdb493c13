// The licences of what is shipped, taken from the very copies that were built.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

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
    "Pretendard, of which the page's font is a subset": "node_modules/pretendard/dist/LICENSE.txt",
  };
}

/** These come with no licence file, and hold much that is not their own. */
const TOOLS: Record<string, string> = {
  "@yowasp/clang": `Clang, LLD and libc++ are under the Apache License 2.0 with LLVM Exceptions, whose text is above.
wasi-libc is under that licence or the MIT licence, and includes musl.
Source: https://github.com/YoWASP/clang`,
  pyodide: `Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
It includes CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
Source: https://github.com/pyodide/pyodide`,
};

const textOf = (path: string) => readFileSync(path, "utf8").trim();

function packageNotice(folder: string): [string, string] {
  const { name, version } = JSON.parse(textOf(join(folder, "package.json")));
  const text = TOOLS[name] ?? globSync(join(folder, "LICENSE*")).sort().map(textOf).join("\n\n");
  if (!text) throw new Error(`${name} is shipped, and has no licence file`);
  return [`${name} ${version}`, text];
}

/** `packages` are the folders of further npm packages. */
export function notices(product: "page" | "package", packages: string[] = []): string {
  const licences = {
    Nimbell: "LICENSE",
    ...(product === "page" ? pageLicences() : {}),
    ...toolchainLicences(),
  };
  const listed = (folder: string) => Object.values(licences).includes(`${folder}/LICENSE`);
  return [
    ...Object.entries(licences).map(([name, path]) => [name, textOf(path)] as const),
    ...packages.filter((folder) => !listed(folder)).map(packageNotice),
  ]
    .map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`)
    .join("\n\n");
}
