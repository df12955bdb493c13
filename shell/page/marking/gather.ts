// Fills a sheet from files, folders and zips. What is read, and how much, is for core/marking to
// say.
import type { MainModule, Sheet } from "../../../build/wasm/marking.mjs";
import type { Translated } from "../../sandbox/protocol.ts";
import { entriesOfZip, type Found, foundOnDisk } from "../../sandbox/zip.ts";
import type { Brought } from "../files.ts";
import { filesAmong } from "../found-files.ts";

/** Its message is for the user. */
export class Refusal extends Error {}

/** It throws a Refusal as soon as the files pass a limit, and leaves the sheet half filled. */
export async function gather(
  module: MainModule,
  sheet: Sheet,
  brought: Brought[],
  language: keyof Translated<string>,
): Promise<void> {
  // Every size is offered before any file is read, so that a refusal comes at once.
  const take = async (files: Found[], zip: string): Promise<void> => {
    const offered = files.map(({ path, bytes, read }) => {
      const { want, name, refusal } = sheet.offer(zip, path, bytes, language);
      if (refusal) throw new Refusal(refusal);
      return { want, name, read };
    });
    for (const { want, name, read } of offered) {
      if (want === "nothing") continue;
      const bytes = await read().catch(() => null);
      const entries =
        bytes && want === "entries"
          ? await entriesOfZip(new Blob([bytes]), Number(module.MOST_FILES)).catch(() => null)
          : null;
      if (entries) await take(entries, name);
      else if (bytes && want === "text") sheet.add(name, bytes);
      else sheet.addUnreadable(name);
    }
  };

  const found = (await filesAmong(module, brought)).map(foundOnDisk);
  await take(
    found.sort((a, b) => (module.comesBefore(a.path, b.path) ? -1 : 1)),
    "",
  );
}
