// The app's storage in IndexedDB: the database's file in blocks, and a few notes beside it.
//
// Format 1. "file" has block n of 16 KiB under the key n, and {size, turn} under "head".
// "notes" has values by name.

const FORMAT = 1;
const BLOCK = 16_384;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} change @returns {Promise<void>} */
function ended(change) {
  return new Promise((resolve, reject) => {
    change.oncomplete = () => resolve();
    change.onabort = () => reject(change.error);
  });
}

export class Stored {
  /** @param {string} base Two apps on one host share its storage, so each names its own. */
  constructor(base) {
    this.name = `rookhouse:${base}`;
    /** @type {Promise<IDBDatabase> | null} */
    this.opened = null;
    /** How often the file had been written when this last read or wrote it. */
    this.turn = 0;
  }

  /** @param {"file" | "notes"} name @param {IDBTransactionMode} [mode] */
  async part(name, mode) {
    const options = { durability: /** @type {const} */ ("strict") };
    const begin = async () => (await this.open()).transaction(name, mode, options);
    // Safari may drop the connection while the app is in the background.
    const change = await begin().catch(() => {
      this.opened = null;
      return begin();
    });
    return change.objectStore(name);
  }

  open() {
    this.opened ??= (async () => {
      const request = indexedDB.open(this.name, FORMAT);
      request.onupgradeneeded = () => {
        for (const name of ["file", "notes"]) request.result.createObjectStore(name);
      };
      const database = await result(request);
      database.onversionchange = () => database.close();
      return database;
    })();
    return this.opened;
  }

  async isEmpty() {
    return !(await result((await this.part("file")).count("head")));
  }

  async read() {
    const file = await this.part("file");
    const [head = { size: 0, turn: 0 }, blocks] = await Promise.all([
      result(file.get("head")),
      result(file.getAll(IDBKeyRange.bound(0, Number.MAX_SAFE_INTEGER))),
    ]);
    this.turn = head.turn;
    return new Uint8Array(await new Blob(blocks).arrayBuffer());
  }

  /**
   * All or nothing, and nothing if another tab has written since this one read.
   * @param {number} size @param {number[]} numbers @param {Uint8Array} blocks
   * @returns {Promise<"" | "full" | "taken" | "failed">}
   */
  async write(size, numbers, blocks) {
    try {
      const file = await this.part("file", "readwrite");
      if (((await result(file.get("head")))?.turn ?? 0) !== this.turn) return "taken";
      const done = ended(file.transaction);
      try {
        for (const [place, number] of numbers.entries()) {
          file.put(blocks.slice(place * BLOCK, (place + 1) * BLOCK), number);
        }
        file.delete(IDBKeyRange.bound(Math.ceil(size / BLOCK), Number.MAX_SAFE_INTEGER));
        file.put({ size, turn: this.turn + 1 }, "head");
      } catch (error) {
        done.catch(() => {});
        file.transaction.abort();
        throw error;
      }
      await done;
      this.turn++;
      return "";
    } catch (error) {
      return /** @type {Error | null} */ (error)?.name === "QuotaExceededError" ? "full" : "failed";
    }
  }

  /** @param {string} name @returns {Promise<any>} Undefined if there is none to be had. */
  async note(name) {
    return this.part("notes")
      .then((notes) => result(notes.get(name)))
      .catch(() => {});
  }

  /** A note only saves time or trouble, so one that cannot be kept is no fault. @param {string} name @param {unknown} value */
  async keepNote(name, value) {
    try {
      const notes = await this.part("notes", "readwrite");
      if (value === undefined) notes.delete(name);
      else notes.put(value, name);
      await ended(notes.transaction);
    } catch {
      // As above.
    }
  }
}
