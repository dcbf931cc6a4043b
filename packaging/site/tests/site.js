// Serves the built site on the loopback and opens it in Chromium, for the tests and the benchmark.

import { execFileSync, execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContext} Context */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/**
 * @typedef {object} State
 * @property {number} tick
 * @property {string | null} rom
 * @property {string} [kiosk]
 * @property {boolean} [paused]
 * @property {string} [result]
 * @property {string} [position]
 * @property {[number, number][][]} [falling]
 */

/** @typedef {{ state: () => State, run: (script: string, query: string) => State[] }} Prism */

export const ROOT = resolve(import.meta.dirname, "../../..");
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const SITE = join(TARGET, "web");

/** The site must work from any path. */
const FOLDER = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** @type {Device} */
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

/**
 * Runs the native program, and returns what it prints.
 * @param {string} profile
 * @param {string[]} args
 */
export function runNative(profile, args, input = "") {
  return execFileSync(join(TARGET, profile, "prism-st"), args, { input, encoding: "utf8" }).trim();
}

export async function openSite() {
  const site = {
    address: "",
    isOnline: true,
    /** Text that is added to the service worker, to stand for a new version. */
    update: "",
    browser: await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    }),
    async close() {
      await site.browser.close();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    if (!site.isOnline) return void response.destroy();
    const name = new URL(request.url ?? "", site.address).pathname.slice(FOLDER.length);
    const file = join(SITE, name || "index.html");
    const bytes = await readFile(file).catch(() => undefined);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type });
    response.end(name === "service-worker.js" ? bytes + site.update : bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.address = `http://127.0.0.1:${port}${FOLDER}`;
  return site;
}

/** @param {Page} page */
export async function state(page) {
  await page.waitForFunction("window.prism");
  return /** @type {State} */ (await page.evaluate("prism.state()"));
}

/**
 * Waits until an expression about `it`, which is the machine's state, is true.
 * @param {Page} page
 * @param {string} condition
 */
export async function until(page, condition) {
  await page.waitForFunction(`window.prism && ((it) => ${condition})(prism.state())`);
}

/**
 * @param {Page} page
 * @param {number} ticks
 */
export async function waitTicks(page, ticks) {
  await until(page, `it.tick >= ${(await state(page)).tick + ticks}`);
}
