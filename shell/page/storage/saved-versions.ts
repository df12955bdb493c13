// The rule for inputs and code alike: what the user wrote is never overwritten, by this tab or
// another, until it has been kept where they can get it back. docs/links.md has the format.
import type { Areas } from "./areas.ts";

export type Origin = "given" | "brought" | "written";

/** What is saved for each problem: an input, or code. */
export interface Kind<Value> {
  /** The first parts of the keys, of the present values and of the kept ones. */
  name: string;
  keptName: string;
  is(value: unknown): value is Value;
  textOf(value: Value): string;
  rulesOf(value: Value): string;
  originOf(value: Value): Origin;
}

export type How = "edited" | "replaced";

export type Kept<Value> = Value & { game: string; time: number };

export function isKept<Value>(kind: Kind<Value>, value: unknown): value is Kept<Value> {
  const { game, time } = Object(value);
  return kind.is(value) && typeof game === "string" && Number.isSafeInteger(time);
}

export function isSame<Value>(kind: Kind<Value>, one: Value, other: Value): boolean {
  return kind.textOf(one) === kind.textOf(other) && kind.rulesOf(one) === kind.rulesOf(other);
}

/**
 * The most versions that were only pasted or opened. Written ones stay until the user deletes them.
 */
const MOST_BROUGHT = 20;

/** No browser has room for a longer text, and only trying one is slow. */
const LONGEST_STORED = 5 * 2 ** 20;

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

export class SavedVersions<Value extends object> {
  readonly #areas: Areas;
  readonly #kind: Kind<Value>;
  /** The shared text that this tab's own comes from. Any other is another tab's work. */
  readonly #bases = new Map<string, string>();
  /** Kept, but so far only in memory. */
  #unsaved: Kept<Value>[] = [];
  #lastTime = 0;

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

  /** To be told of every change in this tab. Returns `before` if that had to be kept. */
  change(game: string, before: Value, after: Value, how: How): Kept<Value> | null {
    const [old, text] = [this.#kind.textOf(before), this.#kind.textOf(after)];
    const isLost = how === "replaced" ? old !== text : wipes(old, text);
    return isLost ? this.#keep(game, before) : null;
  }

  /** Saves the tab's own copy, which a reload of this tab opens. */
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
    const write = () => this.#areas.write("localStorage", this.#keyOf(game), value);
    if (mustWait || !this.#withRoom(value, write)) return false;
    this.#bases.set(game, this.#kind.textOf(value));
    // The text that it replaced may have been in the way of its own kept copy.
    this.#saveKept();
    return true;
  }

  /** The present value, and none that was kept. */
  remove(game: string): void {
    this.#areas.writeOrRemove(this.#keyOf(game), null);
    this.#areas.remove("localStorage", this.#keyOf(game));
  }

  /** By problem, the latest of any tab. */
  shared(): [game: string, value: Value][] {
    const start = this.#keyOf("");
    return this.#areas.keys("localStorage", start).flatMap((key) => {
      const value = this.#areas.read("localStorage", key, this.#kind.is);
      return value ? [[key.slice(start.length), value]] : [];
    });
  }

  /** Newest first. */
  kept(): Kept<Value>[] {
    return [...this.#unsaved, ...this.#stored()].sort((one, other) => other.time - one.time);
  }

  hasKept(): boolean {
    return this.#unsaved.length + this.#keptKeys().length > 0;
  }

  /** Whether a kept text will outlast the tab. */
  isSaved(kept: Kept<Value>): boolean {
    return !this.#unsaved.some((other) => this.#covers(other, kept) && this.#covers(kept, other));
  }

  /**
   * Adds those that are not there yet, and removes none to make room. Returns whether all were
   * saved.
   */
  add(values: Kept<Value>[]): boolean {
    const known = this.kept();
    const added = values.flatMap((value) => {
      const twin = known.find((other) => this.#covers(other, value));
      if (twin) return twin;
      known.push(value);
      if (!this.#put(value)) this.#unsaved.push(value);
      return value;
    });
    return added.every((kept) => this.isSaved(kept));
  }

  delete(kept: Kept<Value>): void {
    // If it is only in memory, its key may belong to another version.
    if (!this.#unsaved.includes(kept)) this.#areas.remove("localStorage", this.#keptKeyOf(kept));
    this.#unsaved = this.#unsaved.filter((other) => other !== kept);
  }

  #keepForeign(game: string): void {
    const shared = this.#read("localStorage", game);
    if (shared && this.#kind.textOf(shared) !== this.#bases.get(game)) this.#keep(game, shared);
  }

  #keep(game: string, value: Value): Kept<Value> | null {
    if (this.#kind.originOf(value) === "given" || !this.#kind.textOf(value).trim()) return null;
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const kept = { ...value, game, time: this.#lastTime };
    const twin = this.#unsaved.find((other) => this.#covers(other, kept));
    if (!twin) this.#unsaved.push(kept);
    return twin ?? kept;
  }

  #saveKept(): void {
    if (this.#unsaved.length === 0) return;
    for (const kept of [...this.#unsaved]) {
      const givesWay = (other: Kept<Value>) => this.#isWritten(kept) || other.time < kept.time;
      const isSaved =
        this.#stored().some((other) => this.#covers(other, kept)) ||
        this.#withRoom(kept, () => this.#put(kept), givesWay);
      if (isSaved) this.#unsaved = this.#unsaved.filter((other) => other !== kept);
    }
    const expendable = this.kept().filter((kept) => !this.#isWritten(kept));
    for (const kept of expendable.slice(MOST_BROUGHT)) this.delete(kept);
  }

  #put(kept: Kept<Value>): boolean {
    // The time is part of the key.
    const taken = this.#keptKeys();
    while (taken.includes(this.#keptKeyOf(kept))) kept.time++;
    return this.#areas.write("localStorage", this.#keptKeyOf(kept), kept);
  }

  /**
   * If storage is full, removes the versions that were only pasted or opened, writes again, and
   * puts them back newest first while they fit. Browsers do not say how much room is needed.
   */
  #withRoom(value: Value, write: () => boolean, givesWay = (_: Kept<Value>) => true): boolean {
    if (this.#kind.textOf(value).length > LONGEST_STORED) return false;
    if (write()) return true;
    const expendable = this.#stored().filter((kept) => !this.#isWritten(kept) && givesWay(kept));
    for (const kept of expendable) this.delete(kept);
    const fits = expendable.length > 0 && write();
    for (const kept of expendable) if (!this.#put(kept)) this.#unsaved.push(kept);
    return fits;
  }

  #stored(): Kept<Value>[] {
    const isValid = (value: unknown) => isKept(this.#kind, value);
    return this.#keptKeys()
      .map((key) => this.#areas.read("localStorage", key, isValid))
      .filter((kept) => kept !== null);
  }

  #isWritten(value: Value): boolean {
    return this.#kind.originOf(value) === "written";
  }

  /** Whether `one` holds the same, and will for at least as long. */
  #covers(one: Kept<Value>, other: Kept<Value>): boolean {
    return (
      one.game === other.game &&
      (this.#isWritten(one) || !this.#isWritten(other)) &&
      isSame(this.#kind, one, other)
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
