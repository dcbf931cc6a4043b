// Serves the machine's requests. `src/web/requests.rs` lists them.

import { describe, download, element, pickFile, toggleFullscreen } from "./page.js";
import { FileError } from "./storage.js";

/** No file that the machine opens from memory may be larger. */
const OPENING_LIMIT = 256 * 2 ** 20;

/** @typedef {import("./storage.js").Bytes} Bytes */
/**
 * @typedef {{ kind: "list", folder: string }
 *   | { kind: "inspect" | "remove" | "lock", path: string }
 *   | { kind: "read", path: string, offset: number, length: number }
 *   | { kind: "write", path: string, replace: boolean }
 *   | { kind: "append", path: string, oldSize: number | null }
 *   | { kind: "rename", path: string, to: string }
 *   | { kind: "unlock", file: number }} FileRequest
 * @typedef {FileRequest
 *   | { kind: "runJob" | "download", name: string }
 *   | { kind: "cancelJob", job: number }
 *   | { kind: "copy" | "warn", text: string }
 *   | { kind: "paste" | "pickFile" | "toggleFullscreen" }} PageRequest
 */

/**
 * @param {import("./storage.js").Storage} storage
 * @param {FileRequest} request
 * @param {Bytes} bytes
 * @returns {Promise<unknown>}
 */
function serveFile(storage, request, bytes) {
  switch (request.kind) {
    case "list":
      return storage.transact("read", (files) => files.list(request.folder));
    case "inspect":
      return storage.inspect(request.path);
    case "read":
      return storage.transact("read", async (files) => {
        const whole = await files.read(await files.require(request.path));
        return whole.subarray(request.offset, request.offset + request.length);
      });
    case "write":
      return storage.transact("write", async (files) => {
        if (!request.replace) await files.refuseIfTaken(request.path);
        await files.write({ path: request.path, modified: Date.now(), bytes });
      });
    case "append":
      return storage.transact("append", (files) =>
        files.append(request.path, bytes, request.oldSize),
      );
    case "remove":
      return storage.transact("write", (files) => files.remove(request.path));
    case "rename":
      return storage.transact("write", (files) => files.rename(request.path, request.to));
    case "lock":
      return storage.lock(request.path);
    case "unlock":
      return storage.unlock(request.file);
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const area = element("text-to-copy", HTMLTextAreaElement);
    area.value = text;
    element("copy-by-hand", HTMLDialogElement).showModal();
    area.select();
    throw new Error("the browser would not allow it.");
  }
}

export class Host {
  /**
   * File requests are served in order, so each waits for this.
   * @type {Promise<unknown>}
   */
  #lastFileRequest = Promise.resolve();
  /** @type {string | undefined} */
  #pasted;
  #machine;
  #storage;
  #jobs;
  #onChange;

  /**
   * @param {import("./prism_st.js").Machine} machine
   * @param {import("./storage.js").Storage | undefined} storage
   * @param {import("./jobs.js").Jobs} jobs
   * @param {() => void} onChange This is called after the machine has been served.
   */
  constructor(machine, storage, jobs, onChange) {
    this.#machine = machine;
    this.#storage = storage;
    this.#jobs = jobs;
    this.#onChange = onChange;
    addEventListener("paste", (event) => {
      this.#pasted = event.clipboardData?.getData("text");
      setTimeout(() => {
        this.#pasted = undefined;
      }, 200);
    });
  }

  /** @param {{ kind: string } & Record<string, unknown>} event */
  send(event) {
    this.#machine.event(JSON.stringify(event));
    this.serve();
  }

  /** @param {string} text */
  tell(text) {
    this.send({ kind: "notice", text });
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > OPENING_LIMIT)
      throw new Error(`${file.name} is larger than the limit of 256 MiB.`);
    this.#machine.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
    this.serve();
  }

  async pickAndOpen() {
    const file = await pickFile();
    if (file) await this.open(file);
  }

  /** Starts everything that the machine has asked for. Each reply may lead to more. */
  serve() {
    this.#machine.serve();
    for (let next = this.#machine.takeRequest(); next; next = this.#machine.takeRequest()) {
      const { id, json, bytes } = next;
      next.free();
      this.#answer(id, this.#carryOut(id, JSON.parse(json), /** @type {Bytes} */ (bytes)));
    }
    this.#onChange();
  }

  /**
   * @param {number} id
   * @param {Promise<unknown>} work
   */
  async #answer(id, work) {
    try {
      const result = await work;
      const [value, bytes] =
        result instanceof Uint8Array ? [null, result] : [result, new Uint8Array()];
      this.#machine.reply(id, JSON.stringify(value ?? null), bytes);
    } catch (error) {
      this.#machine.refuse(id, error instanceof FileError ? error.kind : "", describe(error));
    }
    this.serve();
  }

  /**
   * @param {number} id
   * @param {PageRequest} request
   * @param {Bytes} bytes
   * @returns {Promise<unknown>}
   */
  async #carryOut(id, request, bytes) {
    const report = (/** @type {unknown} */ error) => this.tell(describe(error));
    switch (request.kind) {
      case "runJob":
        return this.#jobs.run(id, request.name, bytes);
      case "cancelJob":
        return this.#jobs.cancel(request.job);
      case "download":
        return download(request.name, bytes);
      case "copy":
        return copy(request.text);
      case "paste":
        // A paste by the keys brings its text in an event, with no need to ask for permission.
        await new Promise((resolve) => setTimeout(resolve, 20));
        return this.#pasted ?? navigator.clipboard.readText();
      case "pickFile":
        return this.pickAndOpen().catch(report);
      case "toggleFullscreen":
        return toggleFullscreen().catch(report);
      case "warn":
        return console.warn(request.text);
      default: {
        const storage = this.#storage;
        if (!storage) throw new Error("this browser stores nothing");
        const serveThis = () => serveFile(storage, request, bytes);
        this.#lastFileRequest = this.#lastFileRequest.then(serveThis, serveThis);
        return this.#lastFileRequest;
      }
    }
  }
}
