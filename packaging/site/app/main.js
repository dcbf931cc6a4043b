// Starts the machine in the page, and runs it at sixty ticks a second.

import { Display } from "./display.js";
import { Host } from "./host.js";
import { followKeyboard, followPointer, Gamepads } from "./input.js";
import { Jobs } from "./jobs.js";
import { NO_STORAGE, offerOptions } from "./options.js";
import { describe, element, localTime } from "./page.js";
import init, { isLink, Machine, runScript } from "./prism_st.js";
import { Speaker } from "./sound.js";
import { Storage } from "./storage.js";
import { TouchControls } from "./touch.js";
import { followUpdates } from "./updates.js";

const TICK_MS = 1000 / 60;
/** After a stall, this many ticks are made up and the rest are dropped. */
const MAX_CATCH_UP = 6;
/** A frame may come this early, so that a 60 Hz screen's jitter does not give it two ticks or none. */
const EARLY_MS = 2;
const EXPORT_MS_A_FRAME = 7;
const KIOSK_RESTART_MS = 3000;

const message = element("message", HTMLElement);
const parameters = new URLSearchParams(location.search);
let hasFailed = false;

/** @param {unknown} error */
function fail(error) {
  hasFailed = true;
  message.textContent = `Prism ST has stopped: ${describe(error)}. Reload the page to go on.`;
  if (parameters.has("kiosk")) setTimeout(() => location.reload(), KIOSK_RESTART_MS);
}

/**
 * Returns what `src/web/launch.rs` reads from the part of an address after the `?`.
 * @param {URLSearchParams} query
 */
function launchOptions(query) {
  const [rom, seed, green, red] = ["rom", "seed", "green", "red"].map((name) => query.get(name));
  const without = document.body.dataset.without?.split(",") ?? [];
  return { rom, seed, green, red, start: query.has("start"), kiosk: query.has("kiosk"), without };
}

/** A reload should go back to the game as it is now, and not open its link once more. */
function forgetLink() {
  if (isLink(location.href)) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Storage | undefined} storage */
async function boot(storage) {
  const response = await fetch(new URL("prism_st_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  // Compiling as it arrives would need the host to name the file's type correctly.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  const machine = new Machine(
    JSON.stringify({
      ...launchOptions(parameters),
      address: location.href,
      now: localTime(Date.now()),
      hasStorage: storage !== undefined,
      random: [...crypto.getRandomValues(new Uint32Array(2))],
    }),
  );
  /** @type {Host} */
  const host = await new Promise((resolve) => {
    const booting = new Host(machine, storage, new Jobs(module), () => {
      if (machine.isRunning) resolve(booting);
    });
    booting.serve();
  });
  return { machine, host };
}

/**
 * @param {Machine} machine
 * @param {Host} host
 */
function run(machine, host) {
  const send = host.send.bind(host);
  const display = new Display();
  const touch = new TouchControls(send);
  const gamepads = new Gamepads();
  const speaker = parameters.has("mute") ? undefined : new Speaker();
  followKeyboard(send, touch.typing);
  followPointer(send, display);

  const tick = () => {
    const samples = machine.tick(speaker?.isPlaying ?? false);
    speaker?.play(samples);
  };
  let surroundings = "";
  const present = () => {
    const picture = machine.draw();
    if (picture) display.show(picture);
    const latest = machine.surroundings();
    if (latest === surroundings) return;
    surroundings = latest;
    const { touch: controls, picture: settings, board, isKiosk } = JSON.parse(latest);
    touch.show(controls);
    document.body.classList.toggle("kiosk", isKiosk);
    display.configure(settings, board);
  };
  let nextTick = performance.now();
  /** @param {number} now */
  const frame = (now) => {
    if (hasFailed) return;
    requestAnimationFrame(frame);
    if (now + EARLY_MS < nextTick) return;
    gamepads.poll(send);
    machine.setTime(localTime(Date.now()));
    nextTick = Math.max(nextTick, now - (MAX_CATCH_UP - 1) * TICK_MS);
    for (; nextTick <= now + EARLY_MS; nextTick += TICK_MS) tick();
    const deadline = performance.now() + EXPORT_MS_A_FRAME;
    while (machine.exportSome() && performance.now() < deadline);
    host.serve();
    present();
  };
  requestAnimationFrame(frame);

  // A hidden tab gets no frames. One more tick writes the pause into the recording.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || hasFailed) return;
    send({ kind: "focusLost" });
    tick();
    host.serve();
  });
  addEventListener("hashchange", () => {
    if (isLink(location.href)) machine.openLink(location.href);
    forgetLink();
  });
}

async function start() {
  const storage = await Storage.open().catch((error) => void console.warn(error));
  const { machine, host } = await boot(storage);
  const hasLink = isLink(location.href);
  forgetLink();
  run(machine, host);
  offerOptions(host, storage);
  if (!storage) host.tell(NO_STORAGE);
  message.textContent = "";

  const prism = {
    state: () => JSON.parse(machine.state()),
    run: (/** @type {string} */ script, query = "") => {
      const options = JSON.stringify(launchOptions(new URLSearchParams(query)));
      return runScript(options, script).map((line) => JSON.parse(line));
    },
  };
  Object.assign(window, { prism });
  const isUntouched = () => !hasLink && navigator.userActivation?.hasBeenActive === false;
  // Without a service worker the page still plays, but only online.
  followUpdates(() => prism.state().kiosk === "nobody" || isUntouched()).catch(console.warn);
}

// The machine cannot go on after a trap in its code.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
start().catch(fail);
