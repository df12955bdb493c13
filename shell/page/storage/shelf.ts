// The rule for inputs and code alike: what the user wrote is never overwritten, by this tab or
// another, until it has been kept where they can get it back. docs/links.md has the format.
import type { Areas } from "./areas.ts";

export type Origin = "given" | "brought" | "written";

/** What a shelf holds for each problem. */
export interface Kind<Value> {
  /** The first parts of the keys, of the present values and of the kept ones. */
  name: string;
  keptName: string;
  is(value: unknown): value is Value;
  textOf(value: Value): string;
  originOf(value: Value): Origin;
}

export type Kept<Value> = Value & { game: string; time: number };

/** Of those that were only pasted or opened. What was written stays until the user deletes it. */
export const MOST_BROUGHT = 20;

/** Typing over fewer characters than this is an ordinary edit, however short the text. */
const SMALLEST_WIPE = 4;

/** Whether one edit took away most of a text. */
function wipes(before: string, after: string): boolean {
  // The usual edit leaves a half whole, which is seen far quicker than each character.
  const half = Math.ceil(before.length / 2);
  if (after.startsWith(before.slice(0, half)) || after.endsWith(before.slice(-half))) return false;
  const shortest = Math.min(before.length, after.length);
  let front = 0;
  while (front < shortest && before[front] === after[front]) front++;
  let back = 0;
  while (front + back < shortest && before.at(-1 - back) === after.at(-1 - back)) back++;
  const removed = before.length - front - back;
  return removed >= SMALLEST_WIPE && removed > before.length / 2;
}

export class Shelf<Value extends object> {
  readonly #areas: Areas;
  readonly #kind: Kind<Value>;
  /** The shared text that this tab's own comes from. Any other is another tab's work. */
  readonly #bases = new Map<string, string>();
  /** Kept, but so far only in memory. */
  #unsaved: Kept<Value>[] = [];

  constructor(areas: Areas, kind: Kind<Value>) {
    this.#areas = areas;
    this.#kind = kind;
  }

  /** The tab's own copy, or else the shared one. */
  open(game: string): Value | null {
    const value = this.#read("sessionStorage", game) ?? this.#read("localStorage", game);
    this.#bases.set(game, value ? this.#kind.textOf(value) : "");
    this.#keepForeign(game);
    this.#saveKept();
    return value;
  }

  /** To be told of every change in this tab. Returns whether `before` had to be kept. */
  change(game: string, before: Value, after: Value, how: "edited" | "replaced"): boolean {
    const [old, text] = [this.#kind.textOf(before), this.#kind.textOf(after)];
    return (how === "replaced" ? old !== text : wipes(old, text)) && this.#keep(game, before);
  }

  /** For a reload of this tab alone. */
  pin(game: string, value: Value): void {
    this.#areas.writeOrRemove(this.#keyOf(game), value);
  }

  /** Returns whether it will outlast the tab. */
  save(game: string, value: Value): boolean {
    this.pin(game, value);
    return this.share(game, value);
  }

  /** The rest of save(), for a value that is pinned. */
  share(game: string, value: Value): boolean {
    this.#keepForeign(game);
    this.#saveKept();
    const mustWait = this.#unsaved.some((kept) => kept.game === game && this.#isWritten(kept));
    if (mustWait || !this.#write(this.#keyOf(game), value)) return false;
    this.#bases.set(game, this.#kind.textOf(value));
    return true;
  }

  /** Newest first. */
  kept(): Kept<Value>[] {
    return [...this.#unsaved, ...this.#stored()].sort((one, other) => other.time - one.time);
  }

  hasKept(): boolean {
    return this.#unsaved.length + this.#keptKeys().length > 0;
  }

  hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  delete(kept: Kept<Value>): void {
    this.#unsaved = this.#unsaved.filter((other) => other !== kept);
    this.#areas.remove("localStorage", this.#keptKeyOf(kept));
  }

  #keepForeign(game: string): void {
    const shared = this.#read("localStorage", game);
    if (shared && this.#kind.textOf(shared) !== this.#bases.get(game)) this.#keep(game, shared);
  }

  #keep(game: string, value: Value): boolean {
    if (this.#kind.originOf(value) === "given" || !this.#kind.textOf(value).trim()) return false;
    const kept = { ...value, game, time: Date.now() };
    if (!this.#unsaved.some((other) => this.#isSame(other, kept))) this.#unsaved.push(kept);
    return true;
  }

  #saveKept(): void {
    if (!this.hasUnsaved()) return;
    this.#unsaved = this.#unsaved.filter((kept) => !this.#store(kept));
    for (const spare of this.#spares().slice(MOST_BROUGHT)) this.delete(spare);
  }

  #store(kept: Kept<Value>): boolean {
    const stored = this.#stored();
    if (stored.some((other) => this.#isSame(other, kept))) return true;
    // The time is part of the key.
    kept.time = Math.max(kept.time, ...stored.map(({ time }) => time + 1));
    return this.#write(this.#keptKeyOf(kept), kept);
  }

  /** What was only brought makes room, oldest first. */
  #write(key: string, value: Value): boolean {
    while (!this.#areas.write("localStorage", key, value)) {
      const oldest = this.#stored().findLast((kept) => !this.#isWritten(kept));
      if (!oldest) return false;
      this.delete(oldest);
    }
    return true;
  }

  #spares(): Kept<Value>[] {
    return this.kept().filter((kept) => !this.#isWritten(kept));
  }

  #stored(): Kept<Value>[] {
    const isKept = (value: unknown): value is Kept<Value> => {
      const { game, time } = Object(value);
      return this.#kind.is(value) && typeof game === "string" && typeof time === "number";
    };
    return this.#keptKeys()
      .map((key) => this.#areas.read("localStorage", key, isKept))
      .filter((kept) => kept !== null);
  }

  #isWritten(value: Value): boolean {
    return this.#kind.originOf(value) === "written";
  }

  #isSame(one: Kept<Value>, other: Kept<Value>): boolean {
    return (
      one.game === other.game &&
      this.#isWritten(one) === this.#isWritten(other) &&
      this.#kind.textOf(one) === this.#kind.textOf(other)
    );
  }

  #read(area: "localStorage" | "sessionStorage", game: string): Value | null {
    return this.#areas.read(area, this.#keyOf(game), this.#kind.is);
  }

  #keyOf(game: string): string {
    return `${this.#kind.name}.${game}`;
  }

  #keptKeyOf({ time, game }: Kept<Value>): string {
    return `${this.#kind.keptName}.${time}.${game}`;
  }

  /** Newest first. */
  #keptKeys(): string[] {
    return this.#areas.keys("localStorage", `${this.#kind.keptName}.`).sort().reverse();
  }
}
