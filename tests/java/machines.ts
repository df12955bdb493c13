// The page's JVM, run here in Node, and a real one of the same version.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../shell/languages/java/archive.ts";
import { execute } from "../../shell/languages/java/execute.ts";
import { type Compiled, Javac } from "../../shell/languages/java/javac.ts";
import { installProgram, shutDown } from "../../shell/languages/java/jvm/machine.ts";
import type { Run } from "../../shell/sandbox/protocol.ts";
import { run, scratchFolder, succeed } from "../support/command.ts";

const archive = (name: string) => filesIn(readFileSync(`build/java/${name}.classes`));

export const ARCHIVES = {
  library: archive("library"),
  compiler: archive("compiler"),
  base: archive("base"),
  modules: archive("modules"),
  older: archive("older"),
};

const javac = new Javac(ARCHIVES);

export const compile = (source: string) => javac.compile(source);

export function compiled(source: string): Compiled {
  const made = compile(source);
  assert.ok("classes" in made, made.log);
  return made;
}

const LIMITS = {
  seconds: Infinity,
  megabytes: 512,
  outputBytes: 2 ** 20,
  logBytes: 2 ** 17,
  memoryGraceShare: 0.25,
  memoryGraceSeconds: 4,
};

/** Here one JVM compiles and runs, where the page has a worker for each. */
export function runHere(program: Compiled, inputs = [""], limits = {}): Run[] {
  shutDown();
  installProgram(program.classes);
  return inputs.map((input) =>
    execute({ ...program, flags: ["-DBOJ=1"] }, input, { ...LIMITS, ...limits }),
  );
}

const folder = scratchFolder();
const tool = (name: string) => join(process.env.NIMBELL_JDK, "bin", name);

/** The sources' classes must all have different names. */
export function compileReally(sources: string[]): void {
  const paths = sources.map((source, index) => {
    mkdirSync(join(folder, `${index}`));
    writeFileSync(join(folder, `${index}/Main.java`), source);
    return join(folder, `${index}/Main.java`);
  });
  succeed(tool("javac"), ["-g", "-encoding", "UTF-8", "-d", folder, ...paths]);
}

export function realClassFile(name: string): Buffer {
  return readFileSync(join(folder, `${name}.class`));
}

export function runReally(main: string, input: string) {
  writeFileSync(join(folder, "input"), input);
  const options = ["-Dfile.encoding=UTF-8", "-DBOJ=1", "-XX:TieredStopAtLevel=1", "-cp", folder];
  // Through a pipe, since /dev/stdin would open a file at its start again.
  return run("sh", [
    "-c",
    'cat "$0" | "$@"',
    join(folder, "input"),
    tool("java"),
    ...options,
    main,
  ]);
}

/** As javap reads them. It writes a widened iload as iload_w. */
export function mnemonicsReally(classNames: string[]): Set<string> {
  const listing = succeed(tool("javap"), ["-c", "-p", "-cp", folder, ...classNames]);
  const names = [...listing.matchAll(/^ +\d+: ([a-z]\w+)/gm)].map(([, name]) => name);
  return new Set(names.map((name) => (/(load|store|iinc)_w$/.test(name) ? "wide" : name)));
}
