// Lists and reads files, folders and zips. What is read, and how much, is for core/marking to say.
import type { Batch, HandIn, MainModule, Sheet, Wanted } from "../../../build/wasm/marking.mjs";
import type { Translated } from "../../sandbox/protocol.ts";
import { entriesOfZip, type Found, foundOnDisk } from "../../sandbox/zip.ts";
import type { Brought } from "../files.ts";
import { type DiskFile, filesAmong } from "../found-files.ts";

type Language = keyof Translated<string>;

/** Its message is for the user. */
export class Refusal extends Error {}

/** On disk, or an entry of the zip that has that number. */
type Place = { depth: number } & ({ disk: DiskFile } | { zip: number; entry: number });

/** It throws if that is no notebook. */
function codeCellsIn(bytes: Uint8Array): string[] {
  const { cells } = JSON.parse(new TextDecoder().decode(bytes));
  return (cells as { cell_type: string; source: string | string[] }[])
    .filter((cell) => cell.cell_type === "code")
    .map(({ source }) => [source].flat().join(""));
}

export class Gatherer {
  readonly #module: MainModule;
  readonly #batch: Batch;
  readonly #places: Place[] = [];
  readonly #toDo: Wanted[] = [];
  /** Only one zip of each depth is held, so that a class's are never all in memory. */
  readonly #open: { zip: number; entries: Promise<Found[]> }[] = [];

  constructor(module: MainModule) {
    this.#module = module;
    this.#batch = new module.Batch();
  }

  /** Reads no program yet. It gives a record of the hand-ins, if any has one. */
  async list(brought: Brought[], language: Language): Promise<HandIn | null> {
    const mostFiles = Number(this.#module.MOST_FILES);
    const files = await filesAmong({ isPassedOver: this.#module.isTools, mostFiles }, brought);
    if (files.length > mostFiles) throw new Refusal(this.#module.tooManyFiles(language));
    for (const disk of files) this.#offer(foundOnDisk(disk), { disk, depth: 0 });
    // The list grows as its zips are opened.
    for (const wanted of this.#toDo) await this.#serve(wanted);
    return this.#batch.record();
  }

  /** All of them, or none if they are more than can be marked at once. */
  async addTo(sheet: Sheet, language: Language): Promise<void> {
    const { wanted, refusal } = this.#batch.toRead(sheet, language);
    if (refusal) throw new Refusal(refusal);
    for (const each of wanted) await this.#serve(each);
    sheet.add(this.#batch);
  }

  close(): void {
    this.#batch.delete();
  }

  #offer({ path, bytes }: Found, place: Place): void {
    const want = this.#batch.offer(
      "zip" in place ? place.zip : -1,
      path,
      typeof path !== "string",
      bytes,
    );
    if (want !== "nothing") this.#toDo.push({ file: this.#places.length, want });
    this.#places.push(place);
  }

  async #serve({ file, want }: Wanted): Promise<void> {
    try {
      if (want === "bytes") return this.#batch.take(file, await this.#read(file));
      if (want === "cells") return this.#batch.takeCells(file, codeCellsIn(await this.#read(file)));
      const depth = this.#placeOf(file).depth + 1;
      for (const [entry, found] of (await this.#entriesOf(file)).entries())
        this.#offer(found, { zip: file, entry, depth });
    } catch {
      this.#batch.takeNothing(file);
    }
  }

  #placeOf(file: number): Place {
    return this.#places[file] as Place;
  }

  async #read(file: number) {
    const place = this.#placeOf(file);
    const found =
      "disk" in place ? foundOnDisk(place.disk) : (await this.#entriesOf(place.zip))[place.entry];
    if (!found || found.isLink) throw new Error("It is no file");
    return found.read();
  }

  #entriesOf(zip: number): Promise<Found[]> {
    const place = this.#placeOf(zip);
    const held = this.#open[place.depth];
    if (held?.zip === zip) return held.entries;
    const open = async () =>
      entriesOfZip(("disk" in place && place.disk.file) || new Blob([await this.#read(zip)]));
    const entries = open();
    this.#open[place.depth] = { zip, entries };
    return entries;
  }
}
