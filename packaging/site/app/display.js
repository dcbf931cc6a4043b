// Shows the machine's picture as large as the page and the player's settings allow.

import { element } from "./page.js";
import { Parts } from "./parts.js";

const WIDTH = 320;
const HEIGHT = 200;
/** A picture that can be enlarged less than this takes all the room, whatever the settings say. */
const LEAST_WHOLE_SCALE = 3;
const BORDER = 1.15;
/** The button in the corner needs this many CSS pixels, above the picture or beside it. */
const CORNER = 50;
const UPRIGHT = matchMedia("(max-aspect-ratio: 3/4)");

/** @typedef {{ shape: string, size: string, border: boolean, filter: string }} PictureSettings */

export class Display {
  stage = element("stage", HTMLElement);
  #tube = element("tube", HTMLElement);
  #screen = element("screen", HTMLCanvasElement);
  #context = this.#screen.getContext("2d", { alpha: false });
  #parts = new Parts(this.#screen);
  /** @type {import("./parts.js").Rect | null} */
  #board = null;
  #isInParts = false;
  /** @type {PictureSettings} */
  #settings = { shape: "square", size: "whole", border: false, filter: "sharp" };

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.stage);
  }

  /**
   * @param {PictureSettings} settings
   * @param {import("./parts.js").Rect | null} board Where the board is, if it can be shown apart.
   */
  configure(settings, board) {
    this.#settings = settings;
    this.#board = board;
    this.#tube.classList.toggle("scanlines", settings.filter !== "sharp");
    this.#fit();
  }

  #fit() {
    const { classList } = document.body;
    const board = UPRIGHT.matches && classList.contains("has-touch") ? this.#board : null;
    this.#isInParts = classList.toggle("in-parts", board !== null);
    if (board) this.#parts.arrange(board, this.stage);
    else this.#fitWhole();
  }

  #fitWhole() {
    const { shape, size, border } = this.#settings;
    const width = shape === "4:3" ? (WIDTH * 5) / 6 : WIDTH;
    const { clientWidth, clientHeight } = this.stage;
    const margin = document.body.matches(".has-touch, .kiosk, :fullscreen *") ? 0 : 2 * CORNER;
    const room = Math.max(
      Math.min((clientWidth - margin) / width, clientHeight / HEIGHT),
      Math.min(clientWidth / width, (clientHeight - margin) / HEIGHT),
    );
    const fitting = border ? room / BORDER : room;
    const isWhole = size === "whole" && fitting >= LEAST_WHOLE_SCALE;
    const scale = isWhole ? Math.floor(fitting * devicePixelRatio) / devicePixelRatio : fitting;
    this.#tube.style.width = `${width * scale}px`;
    this.#tube.style.height = `${HEIGHT * scale}px`;
  }

  /** @param {Uint8Array} rgba */
  show(rgba) {
    const pixels = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer));
    this.#context?.putImageData(new ImageData(pixels, WIDTH, HEIGHT), 0, 0);
    if (this.#isInParts) this.#parts.copyPicture();
  }

  /**
   * Returns the screen's pixel under a pointer. Anywhere outside counts as just outside.
   * @param {MouseEvent} event
   */
  pixelAt(event) {
    if (this.#isInParts) return this.#parts.pixelAt(event) ?? { x: -1, y: -1 };
    const { clientX, clientY } = event;
    const { left, top, width, height } = this.#tube.getBoundingClientRect();
    const along = (/** @type {number} */ share, /** @type {number} */ pixels) => {
      return Math.max(-1, Math.min(pixels, Math.floor(share * pixels) || 0));
    };
    return {
      x: along((clientX - left) / width, WIDTH),
      y: along((clientY - top) / height, HEIGHT),
    };
  }
}
