// Gives each background job a worker. A job is cancelled by ending its worker.

/** No more workers than this are kept while they have nothing to do. */
const MOST_IDLE = 2;

export class Jobs {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<number, () => void>} */
  #cancellers = new Map();
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  static #spawn() {
    return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  }

  /**
   * @param {number} id
   * @param {string} name
   * @param {Uint8Array} input
   * @returns {Promise<Uint8Array>}
   */
  run(id, name, input) {
    const worker = this.#idle.pop() ?? Jobs.#spawn();
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ cause) => {
        this.#cancellers.delete(id);
        worker.terminate();
        reject(new Error(cause));
      };
      this.#cancellers.set(id, () => fail("it was cancelled"));
      worker.onerror = () => fail("the browser could not start a worker");
      worker.onmessage = ({ data }) => {
        if (data.error) return fail(data.error);
        this.#cancellers.delete(id);
        if (this.#idle.length < MOST_IDLE) this.#idle.push(worker);
        else worker.terminate();
        resolve(data.output);
      };
      worker.postMessage({ module: this.#module, name, input });
    });
  }

  /** @param {number} id */
  cancel(id) {
    this.#cancellers.get(id)?.();
  }
}
