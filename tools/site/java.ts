// Builds build/java/: the classes of OpenJDK that Java needs in the page, and the project's glue.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { archived } from "../../shell/languages/java/archive.ts";
import type { Archives } from "../../shell/languages/java/javac.ts";
import type { ClassFiles } from "../../shell/languages/java/jvm/linking/loader.ts";
import { hashOf } from "./hash.ts";

const JDK = process.env.NIMBELL_JDK ?? "";
const GLUE = globSync("shell/{languages/java/glue/nimbell,judge}/*.java").sort();

const anyOf = (...patterns: string[]) => new RegExp(`^(${patterns.join("|")})(\\$.*)?$`);

/** What runs in the page. Using any other class is unsupported. */
const RUNS = anyOf(
  "java/(io|math|text|lang|lang/(annotation|ref|reflect)|nio|nio/(charset|file))/\\w+",
  "java/nio/(charset/spi|file/(spi|attribute))/\\w+",
  "java/util(/(concurrent|concurrent/\\w+|function|random|regex|stream))?/\\w+",
  "java/time(/temporal|/chrono|/zone)?/\\w+",
  "java/lang/constant/Const(able|antDesc)",
  "java/lang/invoke/(MethodHandles|TypeDescriptor|VarHandle)",
  "java/security/(AccessController|AccessControlContext|Privileged\\w+|Permissions?|PermissionCollection|BasicPermission|Guard|ProtectionDomain)",
  "java/net/URI",
  "java/awt/(Point|geom/Point2D)",
  "jdk/internal/(access|math|misc|ref|util|util/random|vm/annotation|javac)/\\w+",
  "jdk/internal/reflect/(Reflection|CallerSensitive)",
  "sun/nio/cs/(Stream\\w+|StandardCharsets|UTF_\\w+|US_ASCII|ISO_8859_1|Unicode\\w*|Surrogate|ThreadLocalCoders|Array\\w+|HistoricallyNamedCharset)",
  "sun/nio/fs/\\w+",
  "sun/security/action/\\w+",
  "sun/util/(PreHashedMap|locale/\\w+)",
);

const UNUSED_IN_COMPILER =
  /^(sun\/|com\/sun\/tools\/(sjavac|javac\/launcher)\/)|_(ja|zh_CN)$|module-info/;

function tool(name: string, ...options: string[]): void {
  execFileSync(join(JDK, "bin", name), options, { stdio: "inherit" });
}

function classesIn(folder: string): ClassFiles {
  const paths = globSync("**/*.class", { cwd: folder }).sort();
  return new Map(
    paths.map((path) => [path.slice(0, -".class".length), readFileSync(join(folder, path))]),
  );
}

function only(files: ClassFiles, isWanted: (name: string) => boolean): ClassFiles {
  return new Map([...files].filter(([name]) => isWanted(name)));
}

function extracted(image: string, modules: string, folder: string): ClassFiles {
  tool(
    "jimage",
    "extract",
    "--dir",
    folder,
    "--include",
    `regex:/(${modules})/.*`,
    `${image}/lib/modules`,
  );
  return new Map(
    globSync(`${folder}/*`)
      .sort()
      .flatMap((module) => [...classesIn(module)]),
  );
}

/** Public classes without their code, as javac keeps them for the releases up to 16. */
async function signatures(
  release: number,
  isModule: (name: string) => boolean,
): Promise<ClassFiles> {
  const digit = release.toString(36).toUpperCase();
  const path = new RegExp(`^\\w*${digit}\\w*/([\\w.]+)/(.*/.*)\\.sig$`);
  const zip = new ZipReader(new Uint8ArrayReader(readFileSync(`${JDK}/lib/ct.sym`)));
  const named: [string, Uint8Array][] = [];
  for (const entry of await zip.getEntries()) {
    const [, module = "", name] = path.exec(entry.filename) ?? [];
    if (name && isModule(module) && !entry.directory)
      named.push([name, new Uint8Array(await entry.arrayBuffer())]);
  }
  return new Map(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function compiledGlue(folder: string): ClassFiles {
  const opened = ["main", "util"].map(
    (name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`,
  );
  tool("javac", "-Xlint:all", "-Werror", ...opened, "-d", folder, ...GLUE);
  return classesIn(folder);
}

async function archives(scratch: string): Promise<Archives> {
  // The library keeps the names of its variables, which its NullPointerExceptions quote.
  const whole = extracted(JDK, "java.base|java.desktop(?=/java/awt)", `${scratch}/whole`);
  const lean = `${scratch}/lean`;
  tool("jlink", "--strip-java-debug-attributes", "--add-modules", "jdk.compiler", "--output", lean);
  const javac = extracted(lean, "java.compiler|jdk.compiler", `${scratch}/javac`);

  const glue = compiledGlue(`${scratch}/glue`);
  const library = new Map([...only(whole, (name) => RUNS.test(name)), ...glue]);
  const rest = only(
    await signatures(16, (module) => module === "java.base"),
    (name) => !library.has(name),
  );
  const description = only(whole, (name) => name === "module-info");
  return {
    library,
    compiler: only(javac, (name) => !UNUSED_IN_COMPILER.test(name)),
    base: new Map([...description, ...rest]),
    modules: await signatures(16, (module) => module !== "java.base"),
    older: only(await signatures(15, (module) => module === "java.base"), (name) =>
      library.has(name),
    ),
  };
}

/** It takes several seconds, so it is done once for each JDK and glue. */
export async function buildJava(): Promise<void> {
  const sources = [
    `${JDK}/release`,
    import.meta.filename,
    "shell/languages/java/archive.ts",
    ...GLUE,
  ];
  const key = hashOf(Buffer.concat(sources.map((path) => readFileSync(path))));
  const kept = `${process.env.NIMBELL_CACHE ?? "build"}/java-${key}`;
  if (!existsSync(kept)) {
    const scratch = mkdtempSync(`${kept}.`);
    try {
      mkdirSync(`${scratch}/made`);
      for (const [name, files] of Object.entries(await archives(scratch)))
        writeFileSync(`${scratch}/made/${name}.classes`, Buffer.concat(archived(files)));
      renameSync(`${scratch}/made`, kept);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  cpSync(kept, "build/java", { recursive: true });
}
