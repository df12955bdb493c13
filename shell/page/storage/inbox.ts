// Code that the user has brought and that the editor has yet to take, which may need a download.
// It is stored meanwhile, so a later visit takes it if this one ends first.
import { type Areas, isString } from "./areas.ts";
import { newId } from "./overflow.ts";

export interface BroughtCode {
  source: string;
  /** Its name, unless it was pasted. */
  file?: string;
}

/** A file takes a while to read, and may turn out to be no program. */
export type Coming = BroughtCode | Promise<BroughtCode | null>;

export interface Waiting<Code = Coming> {
  key: string;
  game: string;
  code: Code;
}

export const WAITING = "waiting.";

function isStored(value: unknown): value is BroughtCode & { game: string } {
  const { game, source, file = "" } = Object(value);
  return [game, source, file].every(isString);
}

export class Inbox {
  readonly #areas: Areas;
  /** By key, those of this page, and null for any that has been claimed. */
  readonly #known = new Map<string, Waiting | null>();

  constructor(areas: Areas) {
    this.#areas = areas;
  }

  /** Oldest first. */
  stored(): Waiting<BroughtCode>[] {
    return this.#areas
      .keys("localStorage", WAITING)
      .sort()
      .flatMap((key) => {
        const code = this.#areas.read("localStorage", key, isStored);
        return code ? { key, game: code.game, code } : [];
      });
  }

  add(game: string, code: Coming): void {
    const key = `${WAITING}${Date.now()}.${newId()}`;
    this.#known.set(key, { key, game, code });
    void Promise.resolve(code).then(
      (read) => read && this.#areas.write("localStorage", key, { ...read, game }),
    );
  }

  /** Gives each only once, oldest first. It stays stored until remove(). */
  claim(game: string): Waiting[] {
    const left = this.stored().filter(({ key }) => !this.#known.has(key));
    const claimed = [...left, ...this.#known.values()].filter(
      (waiting): waiting is Waiting => waiting?.game === game,
    );
    for (const { key } of claimed) this.#known.set(key, null);
    return claimed;
  }

  remove({ key }: Waiting): void {
    this.#areas.remove("localStorage", key);
  }
}
