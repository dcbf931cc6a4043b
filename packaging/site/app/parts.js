// Rearranges a board game's picture for an upright phone, where it would otherwise be too small to
// tap. The board fills the width, and the status line and the plates from its sides go under it.

import { element } from "./page.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/** The board leaves room to enlarge the plates at least this much. */
const LEAST_PLATE_SCALE = 1.2;
/** The plates leave this many CSS pixels for the buttons between them. */
const BUTTONS_WIDTH = 124;

export class Parts {
  #screen;
  /** @type {{ canvas: HTMLCanvasElement, source: Rect }[]} */
  #parts = [];

  /** @param {HTMLCanvasElement} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Cuts the picture round `board`, and fits the parts into `stage`.
   * @param {Rect} board
   * @param {HTMLElement} stage
   */
  arrange(board, { clientWidth, clientHeight }) {
    const { width, height } = this.#screen;
    const status = { x: 0, y: board.height, width, height: height - board.height };
    const left = { ...board, x: 0, width: board.x };
    const right = { ...board, x: board.x + board.width, width: width - board.x - board.width };

    const statusScale = clientWidth / width;
    const room = clientHeight - status.height * statusScale;
    const boardScale = Math.min(clientWidth / board.width, room / board.height - LEAST_PLATE_SCALE);
    const plateScale = Math.min(
      room / board.height - boardScale,
      (clientWidth - BUTTONS_WIDTH) / (left.width + right.width),
    );
    this.#parts = [
      this.#place("board", board, boardScale),
      this.#place("status", status, statusScale),
      this.#place("left", left, plateScale),
      this.#place("right", right, plateScale),
    ];
    this.copyPicture();
  }

  /**
   * The style sheet lays the parts and the buttons out by the sizes that this gives it.
   * @param {string} name
   * @param {Rect} source
   * @param {number} scale
   */
  #place(name, source, scale) {
    const canvas = element(`${name}-part`, HTMLCanvasElement);
    for (const side of /** @type {const} */ (["width", "height"])) {
      canvas[side] = source[side];
      document.body.style.setProperty(`--${name}-${side}`, `${source[side] * scale}px`);
    }
    return { canvas, source };
  }

  copyPicture() {
    for (const { canvas, source } of this.#parts) {
      canvas.getContext("2d")?.drawImage(this.#screen, -source.x, -source.y);
    }
  }

  /**
   * Returns the screen's pixel under a pointer, if any part is there.
   * @param {MouseEvent} event
   */
  pixelAt({ clientX, clientY }) {
    const under = document.elementFromPoint(clientX, clientY);
    const part = this.#parts.find(({ canvas }) => canvas === under);
    if (!part) return undefined;
    const { left, top, width } = part.canvas.getBoundingClientRect();
    const scale = width / part.source.width;
    return {
      x: part.source.x + Math.floor((clientX - left) / scale),
      y: part.source.y + Math.floor((clientY - top) / scale),
    };
  }
}
