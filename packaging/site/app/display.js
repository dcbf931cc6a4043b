// Shows the machine's picture as large as the page and the player's settings allow.

import { element } from "./page.js";

const WIDTH = 320;
const HEIGHT = 200;
/** A picture that can be enlarged less than this takes all the room, whatever the settings say. */
const LEAST_WHOLE_SCALE = 3;
const BORDER = 1.15;

/** @typedef {{ shape: string, size: string, border: boolean, filter: string }} PictureSettings */

export class Display {
  stage = element("stage", HTMLElement);
  #tube = element("tube", HTMLElement);
  #context = element("screen", HTMLCanvasElement).getContext("2d", { alpha: false });
  /** @type {PictureSettings} */
  #settings = { shape: "square", size: "whole", border: false, filter: "sharp" };

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.stage);
  }

  /** @param {PictureSettings} settings */
  configure(settings) {
    this.#settings = settings;
    this.#tube.classList.toggle("scanlines", settings.filter !== "sharp");
    this.#fit();
  }

  #fit() {
    const { shape, size, border } = this.#settings;
    const width = shape === "4:3" ? (WIDTH * 5) / 6 : WIDTH;
    const room = Math.min(this.stage.clientWidth / width, this.stage.clientHeight / HEIGHT);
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
  }

  /**
   * Returns the screen's pixel under a pointer. Anywhere outside counts as just outside.
   * @param {MouseEvent} event
   */
  pixelAt({ clientX, clientY }) {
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
