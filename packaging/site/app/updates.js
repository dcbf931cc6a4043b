// Installs the service worker, and moves to a new version of the site once one has arrived.

const CHECK_EVERY_MS = 3_600_000;
const IDLE_CHECK_MS = 2000;

/**
 * A page that is in use keeps its version, and the next visit has the new one.
 * @param {() => boolean} isUnused
 */
export async function followUpdates(isUnused) {
  const workers = navigator.serviceWorker;
  // Only a page that is served over HTTPS, or from this computer, has service workers.
  if (!workers) return;
  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isControlled) setInterval(() => isUnused() && location.reload(), IDLE_CHECK_MS);
    isControlled = true;
  });
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  // A check that fails, as it does offline, is made again later.
  const check = () => registration.update().catch(console.warn);
  check();
  setInterval(check, CHECK_EVERY_MS);
}
