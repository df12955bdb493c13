// The checker worker's reading of problems that are folders. What they mean is for the core to say.
import { parse } from "yaml";
import type { JuryProgram, MainModule, OpenPackage, Outline } from "../../build/wasm/checker.mjs";
import { type Folder, type FolderFile, type Translated, translated } from "./protocol.ts";
import { entriesOfZip, type Found, foundOnDisk } from "./zip.ts";

/** Why a folder is no problem that can be opened. */
export interface Refusal {
  refusal: Translated<string>;
}

/** What the page needs to know of an open one. */
export interface Contents {
  /** The same for the same problem. */
  digest: string;
  outline: Translated<Outline>;
  hasSeveralAnswers: boolean;
  programs: JuryProgram[];
  /** By their places among those. */
  programsToBuild: number[];
  pathsUsed: string[];
}

/** Keys and values in turn, as core/problem/package/package.hpp has them. */
function flattened(value: unknown, key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => flattened(item, key));
  if (!(value instanceof Map)) return [key, String(value ?? "")];
  return [...value].flatMap(([name, inner]) => flattened(inner, key ? `${key}/${name}` : name));
}

function readYaml(text: string): string[] | string {
  try {
    const options = { schema: "failsafe", mapAsMap: true, uniqueKeys: false } as const;
    return flattened(parse(text, { ...options, logLevel: "error" }));
  } catch (error) {
    return String(Object(error).message).replace(/:\n.*/s, "");
  }
}

/** The files that were brought, or else those of the one zip among them. */
export class Listing {
  readonly #module: MainModule;
  readonly #files: (Found & { path: string })[];
  readonly #name: string;

  private constructor(module: MainModule, found: Found[], name: string) {
    this.#module = module;
    this.#name = name;
    const nameOf = ({ path }: Found) =>
      typeof path === "string" ? module.fileNameFrom(path) : module.unflaggedNameFrom(path);
    this.#files = found
      .map((file) => ({ ...file, path: nameOf(file) }))
      .filter(({ path }) => !path.endsWith("/") && !module.isHidden(path));
  }

  static async of(module: MainModule, brought: { path: string; file: Blob | null }[]) {
    const [zip, ...others] = brought.filter(({ path }) => path !== "testlib.h");
    if (!zip?.file || others.length > 0 || !/\.(zip|kpp)$/i.test(zip.path))
      return new Listing(module, brought.map(foundOnDisk), "");
    // Hidden files are passed over, and there may be many more of those.
    const entries = await entriesOfZip(zip.file, 20 * Number(module.MOST_FILES)).catch(() => null);
    if (!entries)
      return { refusal: translated((language) => module.unreadable(zip.path, language)) };
    const beside = brought.filter((file) => file !== zip).map(foundOnDisk);
    return new Listing(module, [...entries, ...beside], zip.path.replace(/^.*\/|\.\w+$/g, ""));
  }

  get isProblem(): boolean {
    return this.#module.isProblem(this.#files.map(({ path }) => path));
  }

  async read(): Promise<Folder | Refusal> {
    const module = this.#module;
    const refusal = translated((language) => module.refusalOf(this.#files, language));
    if (refusal.en) return { refusal };
    const files: FolderFile[] = [];
    for (const { path, read, isLink = false } of this.#files) {
      const bytes = module.isWanted(path) ? await read().catch(() => null) : new Uint8Array();
      if (!bytes) return { refusal: translated((language) => module.unreadable(path, language)) };
      files.push({ path, bytes, isLink });
    }
    return { name: this.#name, files };
  }
}

/** `testlib` gives the site's own copy, if it has one. */
export async function openPackage(
  module: MainModule,
  { name, files }: Folder,
  testlib: () => Promise<Uint8Array | null>,
): Promise<OpenPackage | Refusal> {
  const given = new module.PackageFiles();
  for (const { path, bytes, isLink } of files) given.add(path, bytes, isLink);
  const header = given.lacksTestlib() ? await testlib() : null;
  if (header) given.add("testlib.h", header, false);
  const open = given.open(name, readYaml);
  given.delete();
  const refusal = translated((language) => open.error(language));
  if (!refusal.en) return open;
  open.delete();
  return { refusal };
}

export function contentsOf(open: OpenPackage): Contents {
  return {
    digest: open.digest(),
    outline: translated((language) => open.outline(language)),
    hasSeveralAnswers: open.hasSeveralAnswers(),
    programs: open.programs(),
    programsToBuild: open.programsToBuild(),
    pathsUsed: open.pathsUsed(),
  };
}
