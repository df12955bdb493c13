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
  const compile = async (how: "compile" | "compileForRecording") => {
    const { sandbox, giveBack } = await borrow<Compiler>(JAVAC, signal, (javac) => javac.start());
    const made = await sandbox.call(async (javac) => javac[how](source));
    giveBack();
    return made;
  };
  const made = await compile("compile");
  if (!("classes" in made)) return made;
  const rebuild = async (kind: BuildKind) => {
    const recorded = kind.startsWith("recorded") && (await compile("compileForRecording"));
    return recorded && "classes" in recorded ? { ...recorded, flags } : undefined;
  };
  return { loadable: { ...made, flags }, fixes: made.fixes, rebuild };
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
    warmUp: (context) => build(WARM_UP_SOURCE, context),
    differences: "differences_java",
  },
};
