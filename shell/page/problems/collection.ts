// The problems that a site has beside the built-in ones. docs/links.md has the format.

export interface Member {
  id: string;
  title: string;
  korean?: string;
  /** The files that make up its zip. */
  pieces: string[];
}

export interface Collection {
  problems: Member[];
  testlib: string[];
  licence: boolean;
}

/** The part of the App that is needed here. */
interface Site {
  /** Here, and not in this module, since each part of the page has a copy of that. */
  collection: Promise<Collection> | undefined;
  /** The built-in ones. */
  readonly problems: { number: number }[];
}

export const COLLECTION_FOLDER = "problems/";

/** The folders of examples/. */
export const EXAMPLES = [
  "example/card-queue",
  "example/winning-move",
  "example/five-fruit",
] as const;

const NONE: Collection = { problems: [], testlib: [], licence: false };

declare const ONE_FILE: boolean;

async function download(): Promise<Collection> {
  // A site may be given another collection at any time.
  const response = await fetch(`${COLLECTION_FOLDER}collection.json`, { cache: "no-cache" });
  const index = await response.json();
  return index.format === "nimbell-collection" && index.version === 1 ? index : NONE;
}

/** It is downloaded when it is first wanted, and again if that has failed. */
export function collectionOf(app: Site): Promise<Collection> {
  app.collection ??= (ONE_FILE ? Promise.resolve(NONE) : download()).catch(() => {
    app.collection = undefined;
    return NONE;
  });
  return app.collection;
}

/** For the address bar. A number stands alone, unless a built-in problem has it. */
export function fragmentOf(app: Site, id: string): string {
  const [, number] = /^problem\/(\d+)$/.exec(id) ?? [];
  const isTaken = app.problems.some((game) => String(game.number) === number);
  return number && !isTaken ? number : id.split("/").map(encodeURIComponent).join("/");
}

/** The id of the folder's problem that an address names. A number may be none of the site's. */
export function problemIn(app: Site, hash: string): string | null {
  const fragment = hash.slice(1);
  if (fragmentOf(app, `problem/${fragment}`) === fragment) return `problem/${fragment}`;
  try {
    return /^(new$|(problem|example|own|edit)\/.)/.test(fragment)
      ? decodeURIComponent(fragment)
      : null;
  } catch {
    return null;
  }
}

/** Whether the id stands for the form that makes or edits a problem. */
export function isDraft(id: string | null): boolean {
  return id === "new" || Boolean(id?.startsWith("edit/"));
}
