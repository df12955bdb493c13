// What a teacher reads in the table of marks.
import assert from "node:assert/strict";
import type { Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

/** Each student's row, with a bar between its parts. */
export function rowsOf({ page }: Visitor): Promise<string[]> {
  return page.$$eval("#marks tbody tr", (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("th > *, td")]
        .map(({ textContent }) => textContent)
        .filter(Boolean)
        .join(" | "),
    ),
  );
}

/** Waits until nothing is being done, and the table has these rows. */
export async function hasRows(user: Visitor, wanted: string[]): Promise<void> {
  await user.page.waitForSelector("#marks");
  await eventually(async () => {
    await user.page.waitForSelector("#marking-progress", {
      timeout: CHECK_PATIENCE_MS,
      state: "hidden",
    });
    assert.deepEqual(await rowsOf(user), wanted);
  });
}

/** The keys of the database of marks, by their kinds. */
export function storedMarks({ page }: Visitor): Promise<string[]> {
  return page.evaluate(async () => {
    const done = async (request) => {
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
      return request.result;
    };
    const database = await done(indexedDB.open("nimbell.marks"));
    const keys = await done(database.transaction("marks").objectStore("marks").getAllKeys());
    database.close();
    return keys.map(([, kind]) => kind);
  });
}
