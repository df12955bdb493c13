import type { Tool } from "../../sandbox/protocol.ts";
import type { BuildKind, Runtime, Toolchain } from "../toolchain.ts";
import type { Compiler } from "./compiler.ts";

const archives = (...names: string[]): string[] =>
  names.map((name) => `build/java/${name}.classes`);

const JAVAC: Tool = {
  name: "javac",
  worker: "languages/java/compiler.ts",
  files: archives("library", "compiler", "base", "modules", "older"),
  evaluates: true,
};

const WARM_UP_SOURCE = `class Main {
  public static void main(String[] args) { System.out.println(new java.util.ArrayList<Integer>()); }
}`;

const build: Runtime["build"] = async (source, { borrow, flags, signal }) => {
  const { sandbox, giveBack } = await borrow<Compiler>(JAVAC, signal, (javac) => javac.start());
  const made = await sandbox.call(async (javac) => javac.compile(source));
  giveBack();
  if (!("classes" in made)) return made;
  const loadable = { ...made, flags };
  const rebuild = async (kind: BuildKind) =>
    kind === "recorded" ? { ...loadable, isRecorded: true } : undefined;
  return { loadable, fixes: made.fixes, rebuild };
};

export const java: Toolchain = {
  title: "Java",
  file: "Main.java",
  runtime: {
    runner: {
      name: "java",
      worker: "languages/java/runner.ts",
      files: archives("library"),
      evaluates: true,
    },
    builders: [JAVAC],
    build,
    warmUp: (_source, context) => build(WARM_UP_SOURCE, context),
    records: true,
    differences: "differences_java",
  },
};
