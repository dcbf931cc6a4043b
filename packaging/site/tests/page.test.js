// Drives the built page in Chromium. It needs `packaging/web` and `cargo build` to have been run.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
  DESKTOP,
  openSite,
  PHONE,
  PHONE_ON_ITS_SIDE,
  ROOT,
  runNative,
  state,
  TARGET,
  until,
  waitTicks,
} from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const OUTPUT = join(TARGET, "tmp/page");
const AFTER_E4 = 'it.position?.includes("4P3")';

const site = await openSite();
/** @type {string[]} */
const faults = [];
mkdirSync(OUTPUT, { recursive: true });
after(() => site.close());
afterEach(async () => {
  for (const context of site.browser.contexts()) await context.close();
  Object.assign(site, { isOnline: true, update: "" });
  assert.deepEqual(faults.splice(0), []);
});

const native = runNative.bind(null, "debug");
const sample = (/** @type {string} */ name) => join(ROOT, "tests/samples", name);

/** Makes a browser with storage of its own, in which an error or a request to another site fails. */
async function newBrowser(device = DESKTOP) {
  const context = await site.browser.newContext(device);
  context.setDefaultTimeout(180_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith(site.address)) faults.push(request.url());
  });
  return context;
}

/**
 * @param {string} query
 * @param {import("./site.js").Context} [context]
 */
async function open(query, context) {
  const page = await (context ?? (await newBrowser())).newPage();
  await page.goto(site.address + query);
  await waitTicks(page, 2);
  return page;
}

/**
 * @param {Page} page
 * @param {string} keys
 */
async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await waitTicks(page, 3);
  }
}

/**
 * Taps a pixel of the board, by its place on the machine's screen.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
async function tap(page, x, y) {
  const isInParts = await page.locator("#board-part").isVisible();
  const box = await page.locator(isInParts ? "#board-part" : "#screen").boundingBox();
  assert(box);
  const [left, scale] = isInParts ? [64, box.width / 192] : [0, box.width / 320];
  await page.touchscreen.tap(box.x + (x - left) * scale, box.y + y * scale);
  await waitTicks(page, 25);
}

/**
 * @param {Page} page
 * @param {string} label
 */
async function chooseOption(page, label) {
  await page.click("#open-options");
  await page.getByRole("button", { name: label }).click();
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} file
 */
async function pickFile(page, label, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    chooseOption(page, label),
  ]);
  await chooser.setFiles(file);
}

/**
 * Downloads a backup, and returns its path and the text of each file in it.
 * @param {Page} page
 */
async function backUp(page) {
  const downloading = page.waitForEvent("download");
  await chooseOption(page, "Download a backup");
  const path = await (await downloading).path();
  return { path, files: filesInBackup(path) };
}

/** @param {string} backup */
function filesInBackup(backup) {
  /** @type {{ files: { path: string, base64: string }[] }} */
  const { files } = JSON.parse(gunzipSync(readFileSync(backup)).toString());
  return new Map(files.map(({ path, base64 }) => [path, Buffer.from(base64, "base64").toString()]));
}

test("a script gives the same checksums as in the native program", async () => {
  const page = await open("?mute");
  const script = "wait 30\nkey ArrowLeft\nkey Space\nwait 120\nstate\nwait 200\nstate\n";
  const levels = ["green=level1", "red=level1"];
  for (const rom of [
    "laser-chess",
    "lazerchess",
    "chess",
    "tetrix",
    "tetris",
    "bitris",
    "columns",
  ]) {
    const options = ["start", "seed=7", ...(rom.endsWith("chess") ? levels : [])];
    const flags = options.map((option) => `--${option}`);
    const lines = native(["run", rom, ...flags, "--script", "-"], script).split("\n");
    const query = JSON.stringify(`rom=${rom}&${options.join("&")}`);
    const states = await page.evaluate(`prism.run(${JSON.stringify(script)}, ${query})`);
    assert.deepEqual(
      states,
      lines.map((line) => JSON.parse(line)),
    );
  }
});

test("the computer answers from a worker, and sound starts at the first key", async () => {
  const context = await newBrowser();
  await context.addInitScript(`{
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard = this.context;
      start.call(this, when);
    };
  }`);
  const page = await open("?rom=chess&start&red=level2", context);
  await press(page, "e 4 Enter");
  await until(page, `${AFTER_E4} && it.position.includes(" w ")`);
  assert(page.workers().length > 0);
  await page.waitForFunction("window.heard");
  await page.evaluate("heard.suspend().then(() => { window.heard = null })");
  await press(page, "d 4 Enter");
  await page.waitForFunction("window.heard?.state === 'running'");
  await page.screenshot({ path: join(OUTPUT, "desktop.png") });
});

test("a hidden tab pauses a game", async () => {
  const page = await open("?rom=tetris&start");
  await page.evaluate(`Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
  await until(page, "it.paused");
});

test("two tabs keep their games, which a backup takes to another browser and to Linux", async () => {
  const context = await newBrowser();
  for (const [page, keys] of /** @type {const} */ ([
    [await open("?rom=chess&start&red=human", context), "e 4 Enter"],
    [await open("?rom=columns&start", context), "ArrowLeft Space"],
  ])) {
    await page.bringToFront();
    await press(page, "Shift");
    if ((await state(page)).paused) await press(page, "p");
    await press(page, keys);
    await waitTicks(page, 40);
  }
  for (const page of context.pages()) await page.close();

  const { path, files } = await backUp(await open("", context));
  const replays = [...files].filter(([name]) => name.endsWith(".replay"));
  const reports = replays.map(([, text]) => {
    const file = join(OUTPUT, "from-the-page.replay");
    writeFileSync(file, text);
    return JSON.parse(native(["check", file]));
  });
  assert.deepEqual(reports.map(({ rom }) => rom).sort(), ["chess", "columns"]);

  const other = await open("?rom=chess");
  other.on("dialog", (dialog) => dialog.accept());
  await Promise.all([other.waitForEvent("load"), pickFile(other, "Restore a backup", path)]);
  await waitTicks(other, 30);
  await press(other, "Enter");
  await until(other, AFTER_E4);
});

test("the first version of a backup still restores", async () => {
  const page = await open("");
  page.on("dialog", (dialog) => dialog.accept());
  const backup = sample("browser-1.backup");
  await Promise.all([page.waitForEvent("load"), pickFile(page, "Restore a backup", backup)]);
  await waitTicks(page, 2);
  const { files } = await backUp(page);
  for (const [path, text] of filesInBackup(backup)) assert.equal(files.get(path), text, path);
});

test("with its storage refused, the page says so and plays on", async () => {
  const context = await newBrowser();
  await context.addInitScript('indexedDB.open = () => { throw new Error("refused") }');
  const page = await open("?rom=chess&start&red=human", context);
  await press(page, "e 4 Enter");
  await until(page, AFTER_E4);
  assert.match((await page.textContent("#storage-status")) ?? "", /refused its storage/);
});

test("with its storage full, the page says so and plays on", async () => {
  const context = await newBrowser();
  await context.addInitScript(`for (const method of ["add", "put"]) {
    IDBObjectStore.prototype[method] = () => { throw new DOMException("", "QuotaExceededError") };
  }`);
  const page = await open("?rom=chess&start&red=human", context);
  await press(page, "e 4 Enter");
  await until(page, AFTER_E4);
  await page.screenshot({ path: join(OUTPUT, "storage-full.png") });
  await press(page, "e 5 Enter");
  await until(page, 'it.position.includes("4p3")');
});

test("a gamepad moves a falling piece, and a dropped replay opens", async () => {
  const context = await newBrowser();
  await context.addInitScript(`{
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [pad];
  }`);
  const page = await open("?rom=tetris&start&seed=1", context);
  await until(page, "it.falling?.[0]");
  const column = (await state(page)).falling?.[0]?.[0]?.[0];
  await page.evaluate("pad.buttons[14].pressed = true");
  await until(page, `it.falling[0][0][0] < ${column}`);
  await page.evaluate("pad.buttons[14].pressed = false");

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "chess.replay"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    readFileSync(sample("chess.replay"), "utf8"),
  );
  await until(page, 'it.rom === "chess"');
});

test("a native replay opens by the picker, and its GIF downloads", async () => {
  const page = await open("");
  await pickFile(page, "Open a file", sample("chess.replay"));
  await until(page, 'it.rom === "chess"');
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "g")]);
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 6), "GIF89a");
});

test("links pass both ways between the page and the native program", async () => {
  const file = sample("chess-imported.replay");
  const { position } = JSON.parse(native(["check", file]));
  const context = await newBrowser({ permissions: ["clipboard-read", "clipboard-write"] });
  const page = await open(native(["link", file]).replace("prism-st:", ""), context);
  assert.equal((await state(page)).position, position);
  await press(page, "Alt+c Enter");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(`${site.address}#1`), link);
  assert.equal(JSON.parse(native(["check", link])).position, position);
});

for (const [name, device] of Object.entries({ upright: PHONE, sideways: PHONE_ON_ITS_SIDE })) {
  test(`a phone that is ${name} plays by touch alone`, async () => {
    const context = await newBrowser(device);
    const board = await open("?rom=laser-chess&start&red=human", context);
    await tap(board, 96, 157);
    await tap(board, 96, 136);
    await until(board, 'it.position.includes("/ 1 Bn 7 /")');
    const shown = async (/** @type {string} */ selector) => {
      const all = await board.locator(`${selector}:visible`).all();
      return (await Promise.all(all.map((it) => it.boundingBox()))).filter((box) => box !== null);
    };
    const [pictures, buttons] = [await shown("canvas"), await shown("button")];
    assert.equal(pictures.length, device === PHONE ? 4 : 1);
    assert(buttons.length > 5);
    for (const box of buttons) {
      assert(Math.min(box.width, box.height) >= 44);
      for (const { x, y, width, height } of pictures) {
        assert(box.x + box.width <= x || box.x >= x + width || box.y >= y + height);
      }
    }
    assert.equal(await board.locator(".dimmed").last().textContent(), "Fire");
    await board.screenshot({ path: join(OUTPUT, `${name}-board.png`) });
    await board.close();

    const pit = await open("?rom=tetris&start&seed=1", context);
    await until(pit, "it.falling?.[0]");
    const column = (await state(pit)).falling?.[0]?.[0]?.[0];
    await pit.tap('[data-action="block-left"]');
    await until(pit, `it.falling[0][0][0] < ${column}`);
    await pit.screenshot({ path: join(OUTPUT, `${name}-pit.png`) });
  });
}

test("a phone's keyboard types into a field", async () => {
  const page = await open("?rom=chess&start&red=human", await newBrowser(PHONE));
  await press(page, "e 4 Enter");
  await waitTicks(page, 60);
  await press(page, "Control+s");
  await page.getByRole("button", { name: "Keyboard" }).tap();
  await page.keyboard.insertText("Zoë");
  await waitTicks(page, 3);
  await press(page, "Enter");
  await waitTicks(page, 30);
  assert((await backUp(page)).files.has("saves/Zoë.replay"));
});

test("a kiosk takes a new version by itself, and works offline", async () => {
  const page = await open("?kiosk");
  await page.waitForFunction("navigator.serviceWorker.controller");
  site.update = "// This is a new version.";
  await page.reload();
  await page.waitForEvent("load");
  await until(page, 'it.kiosk === "nobody"');

  site.isOnline = false;
  await page.reload();
  await until(page, 'it.kiosk === "nobody"');
});
