// The page's own menu, for what lies outside the machine: files, backups and full screen.

import { downloadBackup, readBackup, restore } from "./backup.js";
import { describe, element, pickFile, toggleFullscreen } from "./page.js";

export const NO_STORAGE =
  "This browser has refused its storage. You can play, but nothing is kept when the page closes.";
const KEPT = "Your games are kept in this browser until you clear its data.";
const AT_RISK =
  "Your games are kept in this browser, which has not promised to keep them for ever. Add the " +
  "page to your home screen, or download a backup now and then.";

/** @typedef {import("./storage.js").Storage} Storage */

/**
 * @param {Storage} storage
 * @param {File} file
 */
async function restoreFrom(storage, file) {
  const files = await readBackup(file);
  const question =
    `Restore ${files.length} files? Replays and solved puzzles are added to yours. Settings, high ` +
    "scores and the league are replaced, and yours are downloaded as a backup first.";
  if (!confirm(question)) return;
  await restore(storage, files);
  // Leaving at once could cancel the download.
  setTimeout(() => location.reload(), 500);
}

/**
 * @param {import("./host.js").Host} host
 * @param {Storage | undefined} storage
 */
export function offerOptions(host, storage) {
  const dialog = element("options", HTMLDialogElement);
  const status = element("storage-status", HTMLElement);
  status.textContent = storage ? AT_RISK : NO_STORAGE;
  const stored = () => {
    if (!storage) throw new Error("this browser stores nothing");
    return storage;
  };
  /** @param {File | undefined} file */
  const restoreFile = async (file) => file && restoreFrom(stored(), file);
  /**
   * @param {string} failure
   * @param {() => Promise<unknown>} work
   */
  const attempt = (failure, work) => work().catch((error) => host.tell(failure + describe(error)));
  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    fullscreen: () => attempt("", toggleFullscreen),
    open: () => attempt("", () => host.pickAndOpen()),
    backup: () => attempt("No backup was made: ", async () => downloadBackup(stored())),
    restore: () => attempt("Nothing was restored: ", async () => restoreFile(await pickFile())),
  };
  element("open-options", HTMLElement).addEventListener("click", () => {
    host.send({ kind: "focusLost" });
    dialog.showModal();
  });
  dialog.addEventListener("submit", ({ submitter }) => {
    if (submitter instanceof HTMLButtonElement) actions[submitter.value]?.();
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file || document.body.classList.contains("kiosk")) return;
    if (file.name.endsWith(".backup")) attempt("Nothing was restored: ", () => restoreFile(file));
    else attempt("", () => host.open(file));
  });

  // Some browsers ask the player, so this waits until they have shown some interest.
  const askToPersist = async () => {
    if (storage && (await navigator.storage?.persist?.())) status.textContent = KEPT;
  };
  for (const kind of ["pointerup", "keyup"]) {
    addEventListener(kind, () => attempt("", askToPersist), { once: true });
  }
}
