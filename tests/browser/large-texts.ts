/** For evaluate(): the names of the texts that the page has stored in a database, oldest first. */
export async function largeTextNames(name = "nimbell.history"): Promise<string[]> {
  const resultOf = async (request: IDBRequest) => {
    await new Promise((resolve) => request.addEventListener("success", resolve));
    return request.result;
  };
  // Opening it would make it, and without its store.
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
  const database = await resultOf(indexedDB.open(name));
  const keys = await resultOf(database.transaction("texts").objectStore("texts").getAllKeys());
  database.close();
  return keys.map(([, text]) => text);
}
