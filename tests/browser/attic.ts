/** For evaluate(): the names of the texts that the page has stored for its history, oldest first. */
export async function namesInAttic(): Promise<string[]> {
  const resultOf = async (request: IDBRequest) => {
    await new Promise((resolve) => request.addEventListener("success", resolve));
    return request.result;
  };
  // Opening it would make it, and without its store.
  if ((await indexedDB.databases()).length === 0) return [];
  const database = await resultOf(indexedDB.open("nimbell.history"));
  const keys = await resultOf(database.transaction("texts").objectStore("texts").getAllKeys());
  database.close();
  return keys.map(([, name]) => name);
}
