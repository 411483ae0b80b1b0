// Runs the app: steps it whenever something is due, and carries its calls to the page's parts.
import { fromHex, toHex } from './hex.js';

const UNTIL_PAINTED = -1;
const TICKS_PERIOD = 2 ** 29;
const FRAME_PATIENCE_MS = 250; // a covered window is visible, and yet gets no frames
const METHODS = [
  'step', 'painted', 'find_a_seat', 'set_online', 'hear', 'set_directory', 'identity',
  'set_touch', 'take', 'move', 'edge', 'cancel',
  'name', 'rename', 'short_name', 'muted', 'toggle_sound',
];

/**
 * @typedef {object} Parts
 * @property {(scene: import('./scene.js').Scene) => void} present
 * @property {(frame: string, words: string) => void} show
 * @property {(lit: boolean, bad: boolean) => void} lamp
 * @property {(hertz: number) => void} play
 * @property {import('./store.js').Store} store
 * @property {import('./socket.js').Socket | null} socket
 * @property {() => void} onChange of what is saved, or of the identity
 * @property {(error: unknown) => void} onCrash
 */

/** @typedef {{module: string, methods: string[]}} Kind a Python Handset, and the methods that it adds */

/** @param {number} time as `performance.now` and events give it */
function ticks(time) {
  return Math.floor(time) % TICKS_PERIOD;
}

export class Handset {
  #parts;
  /** @type {Record<string, (...values: (string | number | boolean)[]) => any>} */
  #python = {};
  #timer = 0;
  #stopped = false;
  #painting = false;
  #identity = 0;

  /**
   * @param {any} vm from `loadVm`
   * @param {Parts} parts
   * @param {Kind} kind
   */
  constructor(vm, parts, kind = { module: 'buzzdeck.web.phone.handset', methods: [] }) {
    const { socket, store } = parts;
    this.#parts = parts;
    vm.registerJsModule('supervisor', { ticks_ms: () => ticks(performance.now()) });
    vm.registerJsModule('browser', {
      lamp: parts.lamp,
      play: parts.play,
      present: (/** @type {string} */ json) => this.#present(JSON.parse(json)),
      paint: (/** @type {string} */ frame, /** @type {string} */ words) =>
        this.#inNextFrame(() => parts.show(frame, words)),
      send: (/** @type {string} */ hex) => socket?.send(fromHex(hex)),
      keep: (/** @type {string} */ hex) => {
        store.set('saved', hex);
        queueMicrotask(parts.onChange);
      },
      keep_table: (/** @type {string} */ hex) => store.keepTable(hex),
    });
    const chance = toHex(crypto.getRandomValues(new Uint8Array(8)));
    const handset = vm
      .pyimport(kind.module)
      .Handset(Boolean(socket), chance, store.get('saved'), store.takeTable());
    // Each look-up makes an object on both sides, so each is made once.
    for (const name of [...METHODS, ...kind.methods]) this.#python[name] = handset[name];
    if (socket?.isOpen) this.#python.set_online(true);
    this.#stepIn(0);
  }

  /**
   * @param {import('./scene.js').Scene} scene
   * @returns {boolean} whether the app should wait for `painted`
   */
  #present(scene) {
    if (scene.face === 'touch') return this.#inNextFrame(() => this.#parts.present(scene));
    this.#parts.present(scene);
    return false;
  }

  /**
   * @param {() => void} draw
   * @returns {boolean} whether the app should wait for `painted`
   */
  #inNextFrame(draw) {
    if (document.hidden) {
      draw();
      return false;
    }
    const paint = () => {
      cancelAnimationFrame(request);
      clearTimeout(fallback);
      this.#guard(draw);
      this.#painting = false;
      this.#call('painted'); // which starts the clock of a race
    };
    const request = requestAnimationFrame(paint);
    const fallback = setTimeout(paint, FRAME_PATIENCE_MS);
    this.#painting = true;
    return true;
  }

  /** @param {number} ms */
  #stepIn(ms) {
    clearTimeout(this.#timer);
    if (ms !== UNTIL_PAINTED) this.#timer = window.setTimeout(() => this.#call(''), ms);
  }

  /**
   * Tell the app something, and let it act at once: a hidden tab's timers are slow.
   * @param {string} method
   * @param {(string | number | boolean)[]} values
   */
  #call(method, ...values) {
    this.#guard(() => {
      if (method) this.#python[method](...values);
      if (!this.#painting) this.#stepIn(this.#python.step());
      if (this.#identity !== this.identity) queueMicrotask(this.#parts.onChange);
      this.#identity = this.identity;
    });
  }

  /** @param {() => void} work */
  #guard(work) {
    if (this.#stopped) return;
    try {
      work();
    } catch (error) {
      this.stop();
      this.#parts.onCrash(error);
    }
  }

  stop() {
    this.#stopped = true;
    this.#parts.play(0);
    this.#parts.socket?.close();
  }

  /**
   * @param {string} method one that its kind adds, or '' for just a step
   * @param {number[]} values
   */
  tell(method, ...values) { this.#call(method, ...values); }

  findASeat() { this.#call('find_a_seat'); }
  toggleSound() { this.#call('toggle_sound'); }

  /** @param {boolean} online */
  setOnline(online) { this.#call('set_online', online); }

  /** @param {Uint8Array} packet */
  hear(packet) { this.#call('hear', toHex(packet)); }

  /**
   * @param {boolean} pressed
   * @param {number} time the event's own
   */
  edge(pressed, time) { this.#call('edge', pressed, ticks(time)); }

  /** @param {number} time */
  cancel(time) { this.#call('cancel', ticks(time)); }

  /** @param {boolean} touch */
  setTouch(touch) { this.#call('set_touch', touch); }

  /** @param {string} json it is written anew, as MicroPython cannot join an emoji's two escapes */
  setDirectory(json) { this.#call('set_directory', JSON.stringify(JSON.parse(json))); }

  /**
   * @param {string} id a choice's
   * @param {number} time
   */
  take(id, time) { this.#call('take', id, ticks(time)); }

  /**
   * @param {number} moment
   * @param {number} action
   * @param {number} time
   */
  move(moment, action, time) { this.#call('move', moment, action, ticks(time)); }

  /**
   * @param {string} short
   * @param {string} whole
   */
  rename(short, whole) { this.#call('rename', short, whole); }

  /**
   * @param {string} ascii
   * @returns {string}
   */
  shortName(ascii) { return this.#python.short_name(ascii); }

  /** @returns {number} */
  get identity() { return Number(this.#python.identity()); }

  /** @returns {string} */
  get name() { return this.#python.name(); }

  /** @returns {boolean} */
  get muted() { return this.#python.muted(); }
}
