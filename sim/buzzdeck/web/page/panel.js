// The 128x64 screen, as large as fits in a whole number of the device's pixels.
import { fromHex } from './hex.js';

const LIT = [207, 234, 255, 255];
const DARK = [0, 0, 0, 255];

export class Panel {
  #canvas;
  #image = new ImageData(128, 64);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    const frame = /** @type {HTMLElement} */ (canvas.parentElement);
    new ResizeObserver(() => this.#fit(frame.getBoundingClientRect())).observe(frame);
  }

  /** @param {DOMRect} room */
  #fit(room) {
    const ratio = devicePixelRatio;
    const scale = Math.max(Math.floor(Math.min(room.width / 128, room.height / 64) * ratio), 1);
    const [width, height] = [(128 * scale) / ratio, (64 * scale) / ratio];
    /** @type {(start: number, spare: number) => number} */
    const centred = (start, spare) => Math.round((start + spare / 2) * ratio) / ratio - start;
    Object.assign(this.#canvas.style, {
      width: `${width}px`,
      height: `${height}px`,
      left: `${centred(room.left, room.width - width)}px`,
      top: `${centred(room.top, room.height - height)}px`,
    });
  }

  /** @param {string} hex eight pages of 128 columns, each a byte with its top pixel lowest */
  draw(hex) {
    const frame = fromHex(hex);
    for (let pixel = 0; pixel < 128 * 64; pixel++) {
      const [x, y] = [pixel & 127, pixel >> 7];
      this.#image.data.set((frame[(y >> 3) * 128 + x] >> (y & 7)) & 1 ? LIT : DARK, 4 * pixel);
    }
    this.#canvas.getContext('2d')?.putImageData(this.#image, 0, 0);
  }
}
