// One tab of a browser is the handheld, since all of them share its saves and so its seat.
// Web Locks would do this, but plain HTTP does not have them.
import { PREFIX } from './store.js';

const ANSWER_MS = 700;

export class Lease {
  #store;
  #id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  #channel = new BroadcastChannel(PREFIX.slice(0, -1));
  #held = false;

  /**
   * @param {import('./store.js').Store} store
   * @param {() => void} onLost another tab has taken it
   */
  constructor(store, onLost) {
    this.#store = store;
    const check = () => {
      const holder = store.get('tab');
      if (this.#held && holder && holder !== this.#id) {
        this.#held = false;
        onLost();
      }
    };
    this.#channel.addEventListener('message', ({ data }) => {
      check();
      if (data === 'who?' && this.#held) this.#channel.postMessage('me');
    });
    window.addEventListener('storage', check);
    document.addEventListener('visibilitychange', check);
    window.addEventListener('pagehide', () => store.get('tab') === this.#id && store.set('tab', ''));
  }

  /** @returns {Promise<boolean>} whether another tab has it, and is awake */
  async isInUse() {
    if (!this.#store.get('tab')) return false;
    return new Promise((resolve) => {
      this.#channel.addEventListener('message', ({ data }) => data === 'me' && resolve(true));
      this.#channel.postMessage('who?');
      setTimeout(resolve, ANSWER_MS, false);
    });
  }

  take() {
    this.#store.set('tab', this.#id);
    this.#held = true;
  }
}
