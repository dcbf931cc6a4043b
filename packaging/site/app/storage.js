// Keeps the player's files in IndexedDB, and locks them against other tabs with Web Locks.
//
// A file has a record under its path, and chunks under its number, so that adding a line to a
// recording writes only that line. Each operation is one transaction.

import { localTime } from "./page.js";

const DATABASE = "prism-st";
const VERSION = 1;
const LOCK_TIMEOUT_MS = 3000;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ file: number, path: string, folder: string, size: number, modified: number }} FileRecord */
/** @typedef {{ path: string, modified: number, bytes: Bytes }} WholeFile */

/** An error of a kind that the machine tells apart from others. */
export class FileError extends Error {
  /**
   * @param {"missing" | "taken" | "locked"} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} path */
function folderOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** @param {number} file */
function chunksOf(file) {
  return IDBKeyRange.bound([file, 0], [file, Number.POSITIVE_INFINITY]);
}

/** The files as one transaction sees them. */
export class Files {
  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.records = transaction.objectStore("records");
    this.chunks = transaction.objectStore("chunks");
  }

  /**
   * @param {string} path
   * @returns {Promise<FileRecord | undefined>}
   */
  find(path) {
    return settled(this.records.index("path").get(path));
  }

  /** @param {string} path */
  async require(path) {
    const record = await this.find(path);
    if (!record) throw new FileError("missing", "no such file");
    return record;
  }

  /** @param {string} path */
  async refuseIfTaken(path) {
    if (await this.find(path)) throw new FileError("taken", "a file has that name already");
  }

  /** @returns {Promise<FileRecord[]>} */
  all() {
    return settled(this.records.getAll());
  }

  /**
   * Lists a folder with the newest file first, and without hidden files.
   * @param {string} folder
   */
  async list(folder) {
    /** @type {FileRecord[]} */
    const records = await settled(this.records.index("folder").getAll(folder));
    return records
      .sort((one, other) => other.modified - one.modified || other.file - one.file)
      .map(({ path, size, modified }) => {
        return { name: path.slice(path.lastIndexOf("/") + 1), size, modified: localTime(modified) };
      })
      .filter(({ name }) => !name.startsWith("."));
  }

  /** @param {FileRecord} record */
  async read(record) {
    /** @type {Bytes[]} */
    const chunks = await settled(this.chunks.getAll(chunksOf(record.file)));
    const bytes = new Uint8Array(record.size);
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }

  /**
   * Replaces any file at the path, and returns the file's number, which stays the same.
   * @param {WholeFile} whole
   */
  async write({ path, modified, bytes }) {
    const old = await this.find(path);
    const record = { ...old, path, folder: folderOf(path), size: bytes.length, modified };
    const file = Number(await settled(this.records.put(record)));
    this.chunks.delete(chunksOf(file));
    this.chunks.put(bytes, [file, 0]);
    return file;
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   * @param {number | null} oldSize
   */
  async append(path, bytes, oldSize) {
    const record = await this.require(path);
    if (oldSize !== null && oldSize !== record.size) throw new Error("another tab has changed it");
    this.chunks.put(bytes, [record.file, record.size]);
    this.records.put({ ...record, size: record.size + bytes.length, modified: Date.now() });
  }

  /** @param {string} path */
  async remove(path) {
    const { file } = await this.require(path);
    this.records.delete(file);
    this.chunks.delete(chunksOf(file));
  }

  /**
   * @param {string} path
   * @param {string} to
   */
  async rename(path, to) {
    const record = await this.require(path);
    await this.refuseIfTaken(to);
    this.records.put({ ...record, path: to, folder: folderOf(to) });
  }
}

/** @param {unknown} error */
function explained(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? new Error("the browser's storage is full") : error;
}

export class Storage {
  /**
   * The function that releases each lock that this tab holds, by the file's number.
   * @type {Map<number, () => Promise<void>>}
   */
  #locks = new Map();
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** This fails if the browser refuses to store anything. */
  static async open() {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => {
      const options = { keyPath: "file", autoIncrement: true };
      const records = opening.result.createObjectStore("records", options);
      records.createIndex("path", "path", { unique: true });
      records.createIndex("folder", "folder");
      opening.result.createObjectStore("chunks");
    };
    return new Storage(await settled(opening));
  }

  /**
   * Does some work wholly or not at all, and returns once it is stored. Only a recording's next
   * line is not waited for all the way to the disk, since there are many of those.
   * @template T
   * @param {"read" | "write" | "append"} purpose
   * @param {(files: Files) => Promise<T>} work
   */
  async transact(purpose, work) {
    const mode = purpose === "read" ? "readonly" : "readwrite";
    const durability = purpose === "write" ? "strict" : "relaxed";
    const transaction = this.#database.transaction(["records", "chunks"], mode, { durability });
    /** @type {Promise<DOMException | null>} */
    const ending = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("it was undone"));
    });
    const result = await work(new Files(transaction)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw explained(error);
    });
    const failure = await ending;
    if (failure) throw explained(failure);
    return result;
  }

  /** @param {string} path */
  async inspect(path) {
    const record = await this.transact("read", (files) => files.find(path));
    if (!record) return null;
    const held = navigator.locks ? ((await navigator.locks.query()).held ?? []) : [];
    const isLocked = held.some(({ name }) => name === `${DATABASE} ${record.file}`);
    return { file: record.file, size: record.size, isLocked };
  }

  /**
   * Locks a file, which is made empty if it is missing, and returns its number. A page that is not
   * served over HTTPS has no locks.
   * @param {string} path
   */
  async lock(path) {
    const file = await this.transact("append", async (files) => {
      const empty = { path, modified: Date.now(), bytes: new Uint8Array() };
      return (await files.find(path))?.file ?? files.write(empty);
    });
    if (!navigator.locks) return file;
    return new Promise((resolve, reject) => {
      const options = { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) };
      const released = navigator.locks.request(`${DATABASE} ${file}`, options, () => {
        resolve(file);
        return new Promise((release) => {
          this.#locks.set(file, async () => {
            release(undefined);
            await released;
          });
        });
      });
      released.catch(() => reject(new FileError("locked", "the file is in use in another tab")));
    });
  }

  /** @param {number} file */
  async unlock(file) {
    const release = this.#locks.get(file);
    this.#locks.delete(file);
    await release?.();
  }
}
