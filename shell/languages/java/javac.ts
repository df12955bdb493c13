// Compiles a source with OpenJDK's own javac, which runs on the JVM in jvm/.
import { ended, type Run } from "../../sandbox/protocol.ts";
import { runOfFailure } from "./failures.ts";
import { ACCESS, readClassFile } from "./jvm/class-files/class-file.ts";
import { packageOf } from "./jvm/class-files/descriptors.ts";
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

export interface Compiled {
  classes: ClassFiles;
  main: string;
  /** The JVM's, of which only -D has any effect. */
  flags?: string[];
  isRecorded?: boolean;
}

/** What javac is given. tools/site/java.ts makes them. */
export interface Archives {
  /** The part of java.base that runs here. */
  library: ClassFiles;
  compiler: ClassFiles;
  /** Without code: the rest of java.base, and the other modules. */
  base: ClassFiles;
  modules: ClassFiles;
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

export class Javac {
  #made: ClassFiles = new Map();

  constructor({ library, compiler, base, modules }: Archives) {
    const inBase = byPackage([...library.keys(), ...base.keys()]);
    const elsewhere = byPackage([...modules.keys()]);
    override({
      "nimbell/Compiler": {
        classesIn(isBase: number, name: Instance) {
          const names = (isBase ? inBase : elsewhere).get(textOf(name)) ?? [];
          return asArray(classNamed("[Ljava/lang/String;"), names.map(javaString));
        },
        read(name: Instance) {
          const key = textOf(name);
          return new Int8Array(
            base.get(key) ?? modules.get(key) ?? library.get(key) ?? [],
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
    const classes: ClassFiles = new Map();
    this.#made = classes;
    try {
      const errors = this.#errorsIn(source);
      if (errors) return ended("crashed", { log: errors });
    } catch (cause) {
      shutDown();
      return runOfFailure(cause);
    }
    const main = mainClassOf(classes);
    if (main) return { classes, main };
    return ended("crashed", { log: "error: no class has public static void main(String[])\n" });
  }

  /** The JVM goes on from one source to the next, since javac takes a while to start. */
  #errorsIn(source: string): string | null {
    watch(nothing);
    if (!isBooted()) boot(SILENCE, Infinity);
    const errors = glue("Compiler", "compile")(javaString(SOURCE_NAME), javaString(source));
    return errors === null ? null : textOf(errors as Instance);
  }
}
