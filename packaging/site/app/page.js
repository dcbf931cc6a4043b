// Small services of the page that several of its scripts use.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * Writes a moment as the local time that the machine reads, such as `1987-04-01T12:00:00`.
 * @param {number} milliseconds
 */
export function localTime(milliseconds) {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  return new Date(milliseconds - offset).toISOString().slice(0, 19);
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers fetch the file only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/** @returns {Promise<File | undefined>} */
export function pickFile() {
  const input = document.createElement("input");
  input.type = "file";
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}

export async function toggleFullscreen() {
  if (!document.fullscreenEnabled) {
    throw new Error("This browser has no full screen. Add the page to your home screen instead.");
  }
  await (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
