// Passes the keyboard, the mouse, touches on the picture and gamepads on to the machine.
// `src/web/events.rs` lists the events.

/** @typedef {(event: { kind: string } & Record<string, unknown>) => void} Send */

/** A touchpad scrolls this far for one line, and one notch of a wheel gives one line at most. */
const PIXELS_PER_LINE = 40;
/** The machine's names for the buttons of a standard gamepad, in the browser's order. */
const PAD_BUTTONS = `south east west north left-shoulder right-shoulder left-trigger right-trigger
  select start left-stick right-stick up down left right home`.split(/\s+/);
const FACE_BUTTONS = 4;
/** The bit of `MouseEvent.buttons` for each of `MouseEvent.button`'s numbers. */
const MOUSE_BITS = [1, 4, 2];

/**
 * Whether the browser should handle a key as well as, or instead of, the machine.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ code, ctrlKey, metaKey, shiftKey }) {
  const isShortcut = ctrlKey || metaKey;
  return code === "F5" || (isShortcut && (shiftKey || /^(KeyV|Equal|Minus|Digit0)$/.test(code)));
}

/**
 * @param {Send} send
 * @param {HTMLInputElement} typing The field through which a phone's keyboard types.
 */
export function followKeyboard(send, typing) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target === typing && !["Enter", "Escape", "Tab"].includes(event.key);
    if (isTyping || event.isComposing || document.querySelector("dialog[open]")) return;
    if (!isForBrowser(event)) event.preventDefault();
    if (event.repeat) return;
    const code = event.key === "Escape" || !event.code ? event.key : event.code;
    const isAltGraph = event.getModifierState("AltGraph") && !/^Key/.test(code);
    const [control, alt] = [event.ctrlKey || event.metaKey, event.altKey];
    let character = [...event.key].length === 1 ? event.key : null;
    // Option changes a letter on a Mac, and a layout for another script has no Latin ones.
    if ((control || alt) && /^Key/.test(code) && !/^[ -~]$/.test(character ?? "")) {
      character = code.slice(-1).toLowerCase();
    }
    const modifiers = { control: control && !isAltGraph, alt: alt && !isAltGraph };
    send({ kind: "keyDown", code, character, shift: event.shiftKey, ...modifiers });
    // A Mac reports no release while Command is held, and a phone reports none at all.
    if (event.metaKey || code !== event.code) send({ kind: "keyUp", code });
    if (event.target === typing && event.key !== "Tab") typing.blur();
  });
  addEventListener("keyup", ({ code }) => send({ kind: "keyUp", code }));
  addEventListener("blur", () => send({ kind: "focusLost" }));
}

/**
 * @param {Send} send
 * @param {import("./display.js").Display} display
 */
export function followPointer(send, display) {
  const { stage } = display;
  let held = 0;
  let scrolled = 0;
  // A second button that is pressed while the first is down is reported as a move.
  const follow = (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary) return;
    if (event.type === "pointerdown") {
      stage.setPointerCapture(event.pointerId);
      if (event.pointerType !== "mouse") send({ kind: "touch" });
    }
    if (event.type !== "pointercancel") send({ kind: "pointer", ...display.pixelAt(event) });
    for (const [button, bit] of MOUSE_BITS.entries()) {
      const isDown = (event.buttons & bit) !== 0;
      if (isDown !== ((held & bit) !== 0)) send({ kind: "button", button, isDown });
    }
    held = event.buttons;
  };
  stage.addEventListener("pointerdown", follow);
  stage.addEventListener("pointermove", follow);
  stage.addEventListener("pointerup", follow);
  stage.addEventListener("pointercancel", follow);
  addEventListener("contextmenu", (event) => {
    if (!document.querySelector("dialog[open]")) event.preventDefault();
  });
  const scroll = (/** @type {WheelEvent} */ event) => {
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scrolled += Math.max(-1, Math.min(1, event.deltaY / (isInPixels ? PIXELS_PER_LINE : 1)));
    const lines = Math.trunc(scrolled);
    scrolled -= lines;
    if (lines !== 0) send({ kind: "wheel", lines });
  };
  stage.addEventListener("wheel", scroll, { passive: true });
}

/** @param {number} tilt */
function toPercent(tilt) {
  return Math.round(100 * Math.max(-1, Math.min(1, tilt)));
}

/** A browser does not report a gamepad's changes, so this compares its state on every frame. */
export class Gamepads {
  /** @type {Map<number, { buttons: boolean[], tilts: number[] }>} */
  #known = new Map();

  /** @param {Send} send */
  poll(send) {
    const present = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const pad of this.#known.keys()) {
      if (present.some(({ index }) => index === pad)) continue;
      this.#known.delete(pad);
      send({ kind: "padUnplugged", pad });
    }
    for (const { index: pad, mapping, buttons, axes } of present) {
      const isStandard = mapping === "standard";
      const old = this.#known.get(pad);
      if (!old) send({ kind: "padPlugged", pad, isStandard });
      const now = {
        buttons: buttons.slice(0, 64).map(({ pressed }) => pressed),
        // The other axes of an unknown pad may rest anywhere, as a throttle does.
        tilts: axes.slice(0, isStandard ? 4 : 2).map(toPercent),
      };
      for (const [index, isDown] of now.buttons.entries()) {
        const name = isStandard || index < FACE_BUTTONS ? PAD_BUTTONS[index] : undefined;
        const button = name ?? `button-${index + 1}`;
        if (isDown !== (old?.buttons[index] ?? false))
          send({ kind: "padButton", pad, button, isDown });
      }
      for (const [axis, percent] of now.tilts.entries()) {
        if (percent !== (old?.tilts[axis] ?? 0)) send({ kind: "padTilt", pad, axis, percent });
      }
      this.#known.set(pad, now);
    }
  }
}
