// A WebSocket to the relay that opens itself again, whatever closed it.

const LOOK_MS = 300;
const DEAD_MS = 2500; // the relay says something every second
const DOZED_MS = 1200;
const COMPLAIN_MS = 1500;
const MOST_UNSENT = 4096;

/** @type {Record<number, string>} */
const REFUSALS = {
  403: 'This party has ended. Scan the new code.',
  503: 'This party has too many connections.',
};

export class Socket {
  #url;
  #onMessage;
  #onTrouble;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  // On the wall's clock, which goes on while a phone sleeps.
  #triedAt = 0;
  #heardAt = Date.now();
  #askedAt = 0;

  /**
   * @param {string} name beside the page
   * @param {(message: Uint8Array | string) => void} onMessage
   * @param {(words: string) => void} onTrouble told '' once all is well
   */
  constructor(name, onMessage, onTrouble) {
    this.#url = new URL(name, location.href);
    this.#onMessage = onMessage;
    this.#onTrouble = onTrouble;
    this.#timer = window.setInterval(() => this.#look(DEAD_MS), LOOK_MS);
    document.addEventListener('visibilitychange', () => document.hidden || this.#look(DOZED_MS));
    this.#look(0);
  }

  /** @param {number} patience a socket that a sleep has killed may still look open */
  #look(patience) {
    if (!this.#timer) return;
    const now = Date.now();
    const gone = !this.#socket || this.#socket.readyState > WebSocket.OPEN;
    if (gone || now - Math.max(this.#heardAt, this.#triedAt) > patience) this.#open();
    if (gone && now - Math.max(this.#heardAt, this.#askedAt) > COMPLAIN_MS) this.#askWhy();
  }

  #open() {
    this.#socket?.close();
    const socket = new WebSocket(this.#url.href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.#onTrouble('');
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      if (data) this.#onMessage(typeof data === 'string' ? data : new Uint8Array(data));
    };
    this.#socket = socket;
    this.#triedAt = Date.now();
  }

  /** A page is not told why a socket was refused, but it is for a plain request. */
  async #askWhy() {
    this.#askedAt = Date.now();
    const response = await fetch(this.#url).catch(() => null);
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#onTrouble(REFUSALS[response?.status ?? 0] ?? 'Reconnecting…');
    }
  }

  /** @param {Uint8Array<ArrayBuffer> | string} message lost if it cannot go now, as on a radio */
  send(message) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT) {
      socket.send(message);
    }
  }

  close() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#socket?.close();
  }
}
