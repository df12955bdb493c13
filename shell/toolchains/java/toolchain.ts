import type { Tool } from "../../sandbox/protocol.ts";
import type { Toolchain, Variant } from "../toolchain.ts";
import type { Compiler } from "./compiler.ts";

const archives = (...names: string[]): string[] =>
  names.map((name) => `build/java/${name}.classes`);

const JAVAC: Tool = {
  name: "javac",
  worker: "toolchains/java/compiler.ts",
  files: archives("library", "compiler", "base", "modules"),
  evaluates: true,
};

export const java: Toolchain = {
  title: "Java",
  file: "Main.java",
  runtime: {
    runner: {
      name: "java",
      worker: "toolchains/java/runner.ts",
      files: archives("library"),
      evaluates: true,
    },
    builders: [JAVAC],
    async build(source, { borrow, signal }) {
      const { sandbox, giveBack } = await borrow<Compiler>(JAVAC, signal, (javac) => javac.start());
      const made = await sandbox.call(async (javac) => javac.compile(source));
      giveBack();
      if (!("classes" in made)) return made;
      const rebuild = async (variant: Variant) =>
        variant === "recorded" ? { ...made, isRecorded: true } : undefined;
      return { loadable: made, alterations: [], rebuild };
    },
    records: true,
    differences: "differences_java",
  },
};
