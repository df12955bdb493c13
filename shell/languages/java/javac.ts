// Compiles a source with OpenJDK's own javac, which runs on the JVM in jvm/.
import { ended, type Run, type SourceFix } from "../../sandbox/protocol.ts";
import { fixesIn } from "../notes.ts";
import { runOfFailure } from "./failures.ts";
import { ACCESS, readClassFile } from "./jvm/class-files/class-file.ts";
import { dotted, packageOf } from "./jvm/class-files/descriptors.ts";
import { type ClassFiles, classNamed } from "./jvm/linking/loader.ts";
import { boot, installLibrary, isBooted, MAIN, shutDown } from "./jvm/machine.ts";
import { SOURCE_NAME } from "./jvm/overrides/lang.ts";
import { override } from "./jvm/overrides/list.ts";
import { glue, nothing } from "./jvm/overrides/overrides.ts";
import { construct } from "./jvm/runtime/initialisation.ts";
import { watch } from "./jvm/runtime/meter.ts";
import { asArray } from "./jvm/runtime/objects.ts";
import { javaString, textOf } from "./jvm/runtime/strings.ts";
import type { Instance, JavaArray } from "./jvm/values.ts";
import type { Sites } from "./sites.ts";

export interface Compiled {
  classes: ClassFiles;
  main: string;
  fixes: SourceFix[];
  /** The JVM's, of which only -D has any effect. */
  flags?: string[];
  /** Only a recorded build has them. */
  sites?: Sites;
}

/** What javac is given. tools/site/java.ts makes them. */
export interface Archives {
  /** The part of java.base that runs here. */
  library: ClassFiles;
  compiler: ClassFiles;
  /** Without code: the rest of java.base, and the other modules. */
  base: ClassFiles;
  modules: ClassFiles;
  /** Without code: what the judge's release has of the library. */
  older: ClassFiles;
}

const SILENCE = {
  input: new Uint8Array(),
  print: nothing,
  printError: nothing,
  noteFile: nothing,
  flags: [],
};

function byPackage(names: string[]): Map<string, string[]> {
  const packages = new Map<string, string[]>();
  for (const name of names) {
    if (!packages.get(packageOf(name))?.push(name)) packages.set(packageOf(name), [name]);
  }
  return packages;
}

function hasMain(contents: Uint8Array): boolean {
  const wanted = ACCESS.public | ACCESS.static;
  return readClassFile(contents).methods.some(
    ({ access, name, descriptor }) => name + descriptor === MAIN && (access & wanted) === wanted,
  );
}

/** Where several have a main method, the judge's own name for it comes first. */
function mainClassOf(classes: ClassFiles): string | undefined {
  const names = [...classes].filter(([, contents]) => hasMain(contents)).map(([name]) => name);
  return names.find((name) => /(^|\/)Main$/.test(name)) ?? names[0];
}

function fixesOfNames(classes: ClassFiles, main: string): SourceFix[] {
  const fix = (kind: SourceFix["kind"], name: string) => ({ kind, name: dotted(name), line: null });
  const others = [...classes].filter(
    ([name, contents]) =>
      name !== main && !name.includes("$") && readClassFile(contents).access & ACCESS.public,
  );
  return [fix("mainClass", main), ...others.map(([name]) => fix("publicClass", name))];
}

export class Javac {
  #made: ClassFiles = new Map();
  #isForJudge = false;

  constructor({ library, compiler, base, modules, older }: Archives) {
    const inBase = byPackage([...library.keys(), ...base.keys()]);
    const inOlderBase = byPackage([...older.keys(), ...base.keys()]);
    const elsewhere = byPackage([...modules.keys()]);
    override({
      "nimbell/Compiler": {
        classesIn: (isBase: number, name: Instance) => {
          const packages = !isBase ? elsewhere : this.#isForJudge ? inOlderBase : inBase;
          const names = packages.get(textOf(name)) ?? [];
          return asArray(classNamed("[Ljava/lang/String;"), names.map(javaString));
        },
        read: (name: Instance) => {
          const key = textOf(name);
          const own = this.#isForJudge ? older : library;
          return new Int8Array(
            base.get(key) ?? modules.get(key) ?? own.get(key) ?? [],
          ) as JavaArray;
        },
        write: (name: Instance, contents: Int8Array) => {
          this.#made.set(textOf(name), new Uint8Array(contents));
        },
      },
      // These would need files, class loaders or modules.
      "com/sun/tools/javac/file/PathFileObject": {
        "<clinit>": nothing,
        "getSimpleName(Ljavax/tools/FileObject;)Ljava/lang/String;": () => javaString(SOURCE_NAME),
      },
      "com/sun/tools/javac/main/JavaCompiler": { initProcessAnnotations: nothing },
      "java/util/ResourceBundle": {
        "<clinit>": nothing,
        getBundle: (name: Instance) => construct(textOf(name).replaceAll(".", "/"), ""),
      },
    });
    installLibrary(new Map([...library, ...compiler]));
  }

  /** Gives the compiler's own run if it fails. */
  compile(source: string): Compiled | Run {
    let newer: string | null;
    try {
      newer = this.#errorsIn(source, true);
      const errors = newer !== null && this.#errorsIn(source, false);
      if (errors) return ended("crashed", { log: errors });
    } catch (cause) {
      shutDown();
      return runOfFailure(cause);
    }
    const classes = this.#made;
    const main = mainClassOf(classes);
    if (!main)
      return ended("crashed", { log: "error: no class has public static void main(String[])\n" });
    return { classes, main, fixes: [...fixesOfNames(classes, main), ...fixesIn(newer ?? "")] };
  }

  /** The JVM goes on from one source to the next, since javac takes a while to start. */
  #errorsIn(source: string, isForJudge: boolean): string | null {
    this.#made = new Map();
    this.#isForJudge = isForJudge;
    watch(nothing);
    if (!isBooted()) boot(SILENCE, Infinity);
    const compile = glue("Compiler", isForJudge ? "compileForJudge" : "compile");
    const errors = compile(javaString(SOURCE_NAME), javaString(source));
    return errors === null ? null : textOf(errors as Instance);
  }
}
