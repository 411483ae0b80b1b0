// One button, from touch, mouse, Space and gamepads. It is down while any of them is.

const GAMEPAD_POLL_MS = 4;
const SPOKEN_TAP_MS = 60;
const SPOKEN_HOLD_MS = 1100;

/**
 * @typedef {object} Listener
 * @property {(pressed: boolean, time: number) => void} edge
 * @property {(time: number) => void} cancel
 */

export class Button {
  #face;
  #listener;
  /** @type {Set<string>} */
  #holders = new Set();
  #gamepadTimer = 0;

  /**
   * @param {HTMLElement} face
   * @param {Listener} listener
   */
  constructor(face, listener) {
    this.#face = face;
    this.#listener = listener;
    face.addEventListener('click', (event) => event.detail || this.push(SPOKEN_TAP_MS));
    window.addEventListener('keydown', (event) => this.#key(event, true));
    window.addEventListener('keyup', (event) => this.#key(event, false));
    window.addEventListener('blur', (event) => this.#cancel(event.timeStamp));
    document.addEventListener('visibilitychange', (event) => this.#cancel(event.timeStamp));
    window.addEventListener('gamepadconnected', () => {
      clearInterval(this.#gamepadTimer);
      this.#gamepadTimer = window.setInterval(() => this.#pollGamepads(), GAMEPAD_POLL_MS);
    });
  }

  /** @param {HTMLElement} area where a touch presses the button, as eyes are on the screen */
  listenOn(area) {
    area.addEventListener('pointerdown', (event) => {
      if (event.button) return;
      event.preventDefault();
      area.setPointerCapture(event.pointerId);
      this.#set(`pointer ${event.pointerId}`, true, event.timeStamp);
    });
    area.addEventListener('pointerup', (event) => {
      this.#set(`pointer ${event.pointerId}`, false, event.timeStamp);
    });
    area.addEventListener('pointercancel', (event) => this.#cancel(event.timeStamp));
    // Safari selects and zooms unless the touch itself is refused.
    for (const kind of ['touchstart', 'contextmenu', 'dblclick']) {
      area.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
    }
  }

  /** @param {number} ms a whole press, for a screen reader, which only clicks */
  push(ms = SPOKEN_HOLD_MS) {
    this.#set('click', true, performance.now());
    setTimeout(() => this.#set('click', false, performance.now()), ms);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  #key(event, down) {
    const elsewhere = event.target !== document.body && event.target !== this.#face;
    if (event.code !== 'Space' || (elsewhere && !this.#holders.has('key'))) return;
    event.preventDefault();
    if (!event.repeat) this.#set('key', down, event.timeStamp);
  }

  #pollGamepads() {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    const down = pads.some((pad) => pad.buttons.some((button) => button.pressed));
    const changed = Math.max(...pads.map((pad) => pad.timestamp));
    this.#set('gamepad', down, changed > 0 ? changed : performance.now());
  }

  /**
   * @param {string} holder
   * @param {boolean} down
   * @param {number} time
   */
  #set(holder, down, time) {
    const wasDown = this.#holders.size > 0;
    if (down) this.#holders.add(holder);
    else this.#holders.delete(holder);
    if (wasDown !== this.#holders.size > 0) {
      this.#face.classList.toggle('down', down);
      this.#listener.edge(down, time);
    }
  }

  /** @param {number} time */
  #cancel(time) {
    if (!this.#holders.size) return;
    this.#holders.clear();
    this.#face.classList.remove('down');
    this.#listener.cancel(time);
  }
}
