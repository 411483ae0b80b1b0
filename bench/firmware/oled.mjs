// An SSD1306 on I2C, in horizontal or page addressing. It notes when its pixels change.
const ONE_ARGUMENT = [0x20, 0x81, 0x8d, 0xa8, 0xad, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];
const PAGE_MODE = 2;

export class Oled {
  ram = new Uint8Array(1024);
  /** @type {[number, number, number][]} the time in ms, place and value of each changed byte */
  changes = [];
  #box = [0, 127, 0, 7];
  #mode = PAGE_MODE;
  #x = 0;
  #page = 0;
  /** @type {number[]} */
  #command = [];
  #control = -1;

  /** @param {() => number} now in ms */
  constructor(now) { this.now = now; }

  start() { this.#control = -1; }

  /** @param {number} byte */
  write(byte) {
    if (this.#control < 0) { this.#control = byte; return; }
    if (this.#control & 0x40) this.#data(byte); else this.#order(byte);
    if (this.#control & 0x80) this.#control = -1;
  }

  /** @param {number} byte */
  #order(byte) {
    this.#command.push(byte);
    const [code, first, last] = this.#command;
    const size = code === 0x21 || code === 0x22 ? 3 : ONE_ARGUMENT.includes(code) ? 2 : 1;
    if (this.#command.length < size) return;
    this.#command = [];
    if (code === 0x20) this.#mode = first & 3;
    else if (code === 0x21) { this.#box.splice(0, 2, first, last); this.#x = first; }
    else if (code === 0x22) { this.#box.splice(2, 2, first, last); this.#page = first; }
    else if (this.#mode !== PAGE_MODE) return; // the datasheet has the rest for page mode only
    else if (code >> 3 === 0xb0 >> 3) this.#page = code & 7;
    else if (code < 0x10) this.#x = this.#x & 0xf0 | code;
    else if (code < 0x20) this.#x = this.#x & 0x0f | (code & 15) << 4;
  }

  /** @param {number} byte */
  #data(byte) {
    const at = (this.#page & 7) * 128 + (this.#x & 127);
    if (this.ram[at] !== byte) this.changes.push([this.now(), at, byte]);
    this.ram[at] = byte;
    if (++this.#x > this.#box[1] && this.#mode !== PAGE_MODE) {
      this.#x = this.#box[0];
      if (++this.#page > this.#box[3]) this.#page = this.#box[2];
    }
  }
}
