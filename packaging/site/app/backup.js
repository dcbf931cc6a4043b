// Makes a backup of every file that the page keeps, and restores one. `docs/web.md` has the format.

import { download, localTime } from "./page.js";

const FORMAT = 1;
const SIZE_LIMIT = 400 * 2 ** 20;
const NOT_A_BACKUP = "this is not a backup of Prism ST, or it is cut short";
const PATH = /^([a-z]+\/){0,2}[^/.][^/]*$/;

/** @typedef {import("./storage.js").Storage} Storage */
/** @typedef {import("./storage.js").Files} Files */
/** @typedef {import("./storage.js").WholeFile} WholeFile */

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Storage} storage */
export async function downloadBackup(storage) {
  const files = await storage.transact("read", async (stored) => {
    const records = (await stored.all()).filter(
      (it) => PATH.test(it.path) && it.folder !== "cache",
    );
    return Promise.all(
      records.map(async (record) => {
        const { path, modified } = record;
        return { path, modified, base64: toBase64(await stored.read(record)) };
      }),
    );
  });
  const json = new Blob([JSON.stringify({ "prism-st-backup": FORMAT, files })]);
  if (json.size > SIZE_LIMIT) throw new Error("it would be larger than the limit of 400 MiB");
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  download(`prism-st-${localTime(Date.now()).replace(/\D/g, "")}.backup`, packed);
}

/** @param {File} file */
async function unpack(file) {
  let size = 0;
  const limited = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      size += chunk.length;
      if (size > SIZE_LIMIT) throw new Error();
      controller.enqueue(chunk);
    },
  });
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limited);
  return new Response(stream).json().catch(() => {
    throw new Error(size > SIZE_LIMIT ? "it is larger than the limit of 400 MiB" : NOT_A_BACKUP);
  });
}

/**
 * @param {File} file
 * @returns {Promise<WholeFile[]>}
 */
export async function readBackup(file) {
  const backup = await unpack(file);
  const format = backup?.["prism-st-backup"];
  if (format > FORMAT) throw new Error(`its format, ${format}, is newer than this Prism ST`);
  if (format !== FORMAT || !Array.isArray(backup.files)) throw new Error(NOT_A_BACKUP);
  return backup.files.map((/** @type {Record<string, unknown> | null} */ entry) => {
    const { path, modified, base64 } = entry ?? {};
    const isDate = typeof modified === "number" && modified >= 0 && modified < Date.UTC(9999, 0);
    if (typeof path !== "string" || !PATH.test(path) || !isDate || typeof base64 !== "string") {
      throw new Error(NOT_A_BACKUP);
    }
    return { path, modified, bytes: Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)) };
  });
}

/**
 * Returns what is at a file's path, or `undefined` if nothing is, or `null` if it is the same.
 * @param {Files} stored
 * @param {WholeFile} file
 */
async function rival(stored, { path, bytes }) {
  const record = await stored.find(path);
  const old = record && (await stored.read(record));
  return old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]) ? null : old;
}

/**
 * Settings and tables of scores cannot be joined, so the backup's take the place of the page's.
 * @param {string} path
 */
function isReplaced(path) {
  return /^(settings|(scores|logs)\/[^/]*)\.(toml|json)(\.bak)?$/.test(path);
}

/**
 * @param {Files} stored
 * @param {WholeFile} file
 */
async function restoreFile(stored, file) {
  let old = await rival(stored, file);
  if (old && /^(scores|logs)\/[^/]*\.(txt|log)$/.test(file.path)) {
    // These are lists of lines, in which a line that is repeated counts once.
    const lines = [old, file.bytes].flatMap((bytes) => new TextDecoder().decode(bytes).split("\n"));
    const text = [...new Set(lines)].filter(Boolean).join("\n");
    await stored.write({ ...file, bytes: new TextEncoder().encode(`${text}\n`) });
    return;
  }
  let { path } = file;
  for (let number = 2; old && !isReplaced(file.path); number++) {
    path = file.path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    old = await rival(stored, { ...file, path });
  }
  if (old !== null) await stored.write({ ...file, path });
}

/**
 * Adds a backup's files to the page's. If any would be replaced, the page's are downloaded first.
 * @param {Storage} storage
 * @param {WholeFile[]} files
 */
export async function restore(storage, files) {
  const replaceable = files.filter(({ path }) => isReplaced(path));
  const rivals = await storage.transact("read", (stored) => {
    return Promise.all(replaceable.map((file) => rival(stored, file)));
  });
  if (rivals.some(Boolean)) await downloadBackup(storage);
  await storage.transact("write", async (stored) => {
    for (const file of files) await restoreFile(stored, file);
  });
}
