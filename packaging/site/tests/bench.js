// Measures the page against its targets. It needs `packaging/web` and `cargo build --release`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { DESKTOP, openSite, runNative, SITE, state, waitTicks } from "./site.js";

const SECONDS = 6;

/** @param {() => unknown} work */
async function secondsFor(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const entries = readdirSync(SITE, { recursive: true, withFileTypes: true });
const files = entries
  .filter((it) => it.isFile())
  .map((it) => readFileSync(join(it.parentPath, it.name)));
for (const [name, compress] of Object.entries({ gzip: gzipSync, Brotli: brotliCompressSync })) {
  const bytes = files.reduce((sum, file) => sum + compress(file).length, 0);
  console.log(`Size with ${name}: ${(bytes / 1e6).toFixed(2)} MB (target: 2)`);
}

const site = await openSite();
const page = await site.browser.newPage(DESKTOP);
await page.goto("about:blank");
const start = await secondsFor(async () => {
  await page.goto(`${site.address}?start`);
  await waitTicks(page, 1);
});
console.log(`Playable after: ${start.toFixed(2)} s (target: 2)`);

// A script's computer searches the same positions on every platform, and nearly all its time goes there.
const script = "wait 900\nstate\n";
for (const rom of ["laser-chess", "lazerchess", "chess"]) {
  const options = ["start", "seed=1", "green=level8", "red=level8"];
  const args = ["run", rom, ...options.map((option) => `--${option}`), "--script", "-"];
  const native = await secondsFor(() => runNative("release", args, script));
  const call = `prism.run(${JSON.stringify(script)}, "rom=${rom}&${options.join("&")}")`;
  const browser = await secondsFor(() => page.evaluate(call));
  console.log(`Search in ${rom}: ${Math.round((100 * native) / browser)}% of native (target: 70)`);
}

const debugging = await page.context().newCDPSession(page);
await debugging.send("Emulation.setCPUThrottlingRate", { rate: 4 });
for (const query of ["?start&green=level3&red=level3", "?rom=tetrix&start", "?kiosk"]) {
  await page.goto(site.address + query);
  await page.keyboard.press("Shift");
  await waitTicks(page, 60);
  const { tick } = await state(page);
  const seconds = await secondsFor(() => page.waitForTimeout(SECONDS * 1000));
  const rate = ((await state(page)).tick - tick) / seconds;
  console.log(`Throttled four times, ${query}: ${rate.toFixed(1)} ticks a second (target: 60)`);
}
await site.close();
