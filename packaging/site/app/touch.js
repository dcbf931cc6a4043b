// Shows the buttons that a touch screen needs beside the picture, and brings up a phone's keyboard.

import { element } from "./page.js";

const PLACES = ["up", "left", "right", "down"];
/** The hidden field starts with this, so that there is something for Backspace to erase. */
const FILLER = " ".repeat(40);

/** @typedef {{ action: string, label: string, isEnabled: boolean }} TouchButton */
/** @typedef {{ directions: (TouchButton | null)[], buttons: TouchButton[], wantsText: boolean }} Controls */

export class TouchControls {
  typing = element("typing", HTMLInputElement);
  #directions = element("directions", HTMLElement);
  #buttons = element("buttons", HTMLElement);
  /**
   * The button under each finger.
   * @type {Map<number, HTMLElement>}
   */
  #held = new Map();
  #typed = FILLER;
  #send;

  /** @param {import("./input.js").Send} send */
  constructor(send) {
    this.#send = send;
    if (matchMedia("(pointer: coarse)").matches) this.#reveal();
    // The layout must not move under a finger that is still down.
    addEventListener("touchend", () => this.#reveal(), { once: true });
    for (const area of [this.#directions, this.#buttons]) {
      area.addEventListener("pointerdown", (event) => this.#follow(event));
    }
    // A thumb may slide from one direction to the next.
    this.#directions.addEventListener("pointermove", (event) => {
      if (event.buttons !== 0) this.#follow(event);
    });
    addEventListener("pointerup", ({ pointerId }) => this.#hold(pointerId, undefined));
    addEventListener("pointercancel", ({ pointerId }) => this.#hold(pointerId, undefined));
    this.typing.addEventListener("input", () => this.#passTypingOn());
  }

  #reveal() {
    document.body.classList.add("has-touch");
    this.#send({ kind: "touch" });
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, clientX, clientY }) {
    const under = document.elementFromPoint(clientX, clientY);
    this.#hold(pointerId, under instanceof HTMLElement && under.dataset.action ? under : undefined);
  }

  /**
   * @param {number} finger
   * @param {HTMLElement | undefined} button
   */
  #hold(finger, button) {
    const old = this.#held.get(finger);
    if (old === button) return;
    this.#held.delete(finger);
    if (button) this.#held.set(finger, button);
    for (const changed of [old, button].filter((it) => it !== undefined)) {
      const isDown = changed.classList.toggle("held", changed === button);
      this.#send({ kind: "touchButton", action: changed.dataset.action, isDown });
    }
  }

  /** A phone's keyboard edits the field, and may rewrite a whole word, so this sends the change. */
  #passTypingOn() {
    const [old, now] = [[...this.#typed], [...this.typing.value]];
    const differing = old.findIndex((character, at) => character !== now[at]);
    const same = differing < 0 ? old.length : differing;
    this.#typed = this.typing.value;
    this.#send({ kind: "type", erased: old.length - same, text: now.slice(same).join("") });
  }

  #startTyping() {
    this.#typed = FILLER;
    this.typing.value = FILLER;
    this.typing.focus({ preventScroll: true });
    this.typing.setSelectionRange(FILLER.length, FILLER.length);
  }

  /** @param {Controls} controls */
  show({ directions, buttons, wantsText }) {
    const make = (/** @type {TouchButton} */ { label, action, isEnabled }) => {
      const button = Object.assign(document.createElement("button"), {
        textContent: label,
        tabIndex: -1,
      });
      button.dataset.action = action;
      // A press still reaches the machine, which says why nothing happens.
      button.classList.toggle("dimmed", !isEnabled);
      return button;
    };
    const arrows = directions.flatMap((direction, index) => {
      if (!direction) return [];
      const button = make(direction);
      button.style.gridArea = PLACES[index] ?? "";
      return [button];
    });
    this.#directions.replaceChildren(...arrows);
    this.#buttons.replaceChildren(...buttons.map(make));
    if (wantsText) {
      const keyboard = make({ label: "Keyboard", action: "", isEnabled: true });
      keyboard.style.gridColumn = "span 2";
      keyboard.addEventListener("click", () => this.#startTyping());
      this.#buttons.append(keyboard);
    } else {
      this.typing.blur();
    }
  }
}
