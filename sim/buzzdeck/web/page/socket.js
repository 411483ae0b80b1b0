// A WebSocket to the relay that opens itself again, whatever closed it.
// Chromium holds back each new socket for longer the more have failed. It does not hold back a
// plain request, so one of those asks first whether the server is there.

const LOOK_MS = 200;
const DEAD_MS = 2500; // the relay says something every second
const DOZED_MS = 1200;
const OPENING_MS = 6000;
const ASKING_MS = 2000;
const COMPLAIN_MS = 1500;
const MOST_UNSENT = 4096;
const WANTS_A_SOCKET = 400;

/** @type {Record<number, string>} */
const REFUSALS = {
  403: 'This party has ended. Scan the new code.',
  503: 'This party has too many connections.',
};

export class Socket {
  #url;
  #onMessage;
  #onState;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #asking = false;
  // On the wall's clock, which goes on while a phone sleeps.
  #triedAt = 0;
  #heardAt = Date.now();

  /**
   * @param {string} name beside the page
   * @param {(message: Uint8Array | string) => void} onMessage
   * @param {(open: boolean, trouble: string) => void} onState trouble is '' until it has lasted
   */
  constructor(name, onMessage, onState) {
    this.#url = new URL(name, location.href);
    this.#onMessage = onMessage;
    this.#onState = onState;
    this.#timer = window.setInterval(() => this.#look(DEAD_MS), LOOK_MS);
    document.addEventListener('visibilitychange', () => document.hidden || this.#look(DOZED_MS));
    this.#open();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {number} patience a socket that a sleep has killed may still look open */
  #look(patience) {
    const opening = this.#socket?.readyState === WebSocket.CONNECTING;
    const silence = Date.now() - Math.max(this.#heardAt, this.#triedAt);
    if (opening ? silence < OPENING_MS : this.isOpen && silence < patience) return;
    if (this.#timer && !this.#asking) this.#reopen();
  }

  /** A page is not told why a socket was refused, but it is for a plain request. */
  async #reopen() {
    if (this.#socket) this.#onState(false, '');
    this.#socket?.close();
    this.#socket = null;
    this.#asking = true;
    const abort = new AbortController();
    const timeout = setTimeout(() => abort.abort(), ASKING_MS);
    const response = await fetch(this.#url, { signal: abort.signal }).catch(() => null);
    clearTimeout(timeout);
    this.#asking = false;
    if (!this.#timer) return;
    if (response?.status === WANTS_A_SOCKET) this.#open();
    if (Date.now() - this.#heardAt > COMPLAIN_MS) {
      this.#onState(false, REFUSALS[response?.status ?? 0] ?? 'Reconnecting…');
    }
  }

  #open() {
    const socket = new WebSocket(this.#url.href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#triedAt = Date.now();
      this.#onState(true, '');
    };
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      if (data) this.#onMessage(typeof data === 'string' ? data : new Uint8Array(data));
    };
    this.#socket = socket;
    this.#triedAt = Date.now();
  }

  /** @param {Uint8Array<ArrayBuffer>} message lost if it cannot go now, as on a radio */
  send(message) {
    if (this.#socket && this.isOpen && this.#socket.bufferedAmount < MOST_UNSENT) {
      this.#socket.send(message);
    }
  }

  close() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#socket?.close();
  }
}
