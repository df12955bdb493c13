// The licences of what is shipped, taken from the very copies that were built.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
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
    "lean-qr": "node_modules/lean-qr/LICENSE",
    "Dear ImGui": join(process.env.NIMBELL_IMGUI_DIR ?? "", "LICENSE.txt"),
    "Pretendard, of which the page's font is a subset": "node_modules/pretendard/dist/LICENSE.txt",
  };
}

export function notices(product: "page" | "package"): string {
  const licences = {
    Nimbell: "LICENSE",
    ...(product === "page" ? pageLicences() : {}),
    ...toolchainLicences(),
  };
  return Object.entries(licences)
    .map(
      ([name, path]) =>
        `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(path, "utf8").trim()}\n`,
    )
    .join("\n\n");
}
