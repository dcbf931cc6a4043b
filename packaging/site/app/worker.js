// Runs the machine's background jobs, such as the computer's search, off the page's thread.

import init, { runJob } from "./prism_st.js";

/** @typedef {{ module: WebAssembly.Module, name: string, input: Uint8Array }} Order */

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    await init({ module_or_path: data.module });
    postMessage({ output: runJob(data.name, data.input) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
