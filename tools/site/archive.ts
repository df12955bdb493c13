// Builds the archive that can be handed out: the command, its manual and its licences.
import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Notice, textsOf } from "./bundled.ts";
import { inFull } from "./notices.ts";

const COMMAND = "build/native/nimbell";

const LIBICONV_SOURCE = `Source: https://www.gnu.org/software/libiconv/
To link the command with another libiconv, build it from Nimbell's source with CMake.

`;

function libraryNotices(): Notice[] {
  const cwd = join(process.env.NIMBELL_LIBRARIES ?? "", "licences");
  return globSync("*", { cwd })
    .sort()
    .map((name) => [
      name,
      (name === "libiconv" ? LIBICONV_SOURCE : "") + textsOf(join(cwd, name, "*")),
    ]);
}

export async function buildArchive(): Promise<void> {
  const release = execFileSync(COMMAND, ["--version"], { encoding: "utf8" }).trim();
  const name = [...release.split(" "), process.platform, process.arch].join("-");
  const folder = join("build", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const command = join(folder, "nimbell");
  execFileSync("strip", [COMMAND, "-o", command]);
  execFileSync("cmake", [`-DPROGRAM=${command}`, "-P", "tools/cmake/remove_rpath.cmake"]);
  copyFileSync("LICENSE", join(folder, "LICENSE"));
  copyFileSync("docs/command.md", join(folder, "README.md"));
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), inFull(libraryNotices()));
  if (process.env.NIMBELL_BASE)
    writeFileSync(join(folder, "site.txt"), `${process.env.NIMBELL_BASE}\n`);
  execFileSync("tar", ["-czf", `${name}.tar.gz`, name], { cwd: "build" });
  rmSync(folder, { recursive: true });
  console.log(`${name}.tar.gz`);
}
