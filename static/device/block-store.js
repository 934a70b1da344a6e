// Files as blocks in IndexedDB. A save is one transaction, so a kill leaves all of it or none.
import { BLOCK } from "./block-file.js";
import { named } from "./site.js";

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "TakenOver"));
  });

function connect() {
  const request = indexedDB.open(named("files"));
  request.onupgradeneeded = () => ["notes", "blocks"].forEach((name) => request.result.createObjectStore(name));
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class BlockStore {
  // Makes this the only one that can save. A tab that was frozen may wake and write before it hears of the new one.
  async claim() {
    this.db = await connect();
    const transaction = this.db.transaction("notes", "readwrite");
    const notes = transaction.objectStore("notes");
    const last = notes.get("owner");
    last.onsuccess = () => notes.put(this.owner = (last.result ?? 0) + 1, "owner");
    // With no room even for that, nobody else can write either, and the evenings can still be read and exported.
    await finished(transaction).catch((error) => {
      if (error.name !== "QuotaExceededError") throw error;
      this.owner = last.result;
    });
  }

  // Safari can drop the connection while the device sleeps.
  async reconnect() {
    this.db.close();
    this.db = await connect();
  }

  // Resolves to a list of { path, id, size, modified, blocks }. The blocks are null where a path is not wanted.
  async load(isWanted = () => true) {
    const transaction = this.db.transaction(["notes", "blocks"]);
    const index = transaction.objectStore("notes").get("index");
    const files = [];
    index.onsuccess = () => {
      for (const file of index.result ?? []) {
        const blocks = isWanted(file.path) ? [] : null;
        files.push({ ...file, blocks });
        // A few at a time, so that memory never holds a large file twice.
        for (let first = 0; blocks && first * BLOCK < file.size; first += 64) {
          const range = IDBKeyRange.bound([file.id, first], [file.id, first + 63]);
          transaction.objectStore("blocks").getAll(range).onsuccess = ({ target }) => {
            for (const { number, bytes } of target.result) blocks[number] = bytes;
          };
        }
      }
    };
    await finished(transaction);
    return files;
  }

  // `index` lists every file; `cuts` are [id, first block to drop]; `blocks` are { id, number, bytes }.
  save({ index, cuts, blocks }) {
    const transaction = this.db.transaction(["notes", "blocks"], "readwrite", { durability: "strict" });
    const [notes, stored] = ["notes", "blocks"].map((name) => transaction.objectStore(name));
    notes.get("owner").onsuccess = ({ target }) => target.result === this.owner || transaction.abort();
    notes.put(index, "index");
    for (const [id, first] of cuts) stored.delete(IDBKeyRange.bound([id, first], [id, Infinity]));
    for (const { id, number, bytes } of blocks) stored.put({ number, bytes }, [id, number]);
    return finished(transaction);
  }
}
