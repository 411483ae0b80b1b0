// The light, and a vibration with it where there is any.

const GOOD_MS = 30;
const BAD_MS = 150;
const BAD_AGAIN_MS = 10_000; // a lost link blinks for as long as it lasts

export class Lamp {
  #element;
  #badAt = -Infinity;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * @param {boolean} lit
   * @param {boolean} bad
   */
  switch(lit, bad) {
    this.#element.classList.toggle('lit', lit);
    this.#element.classList.toggle('bad', bad);
    if (!lit) return;
    const repeated = bad && performance.now() - this.#badAt < BAD_AGAIN_MS;
    this.#badAt = bad ? performance.now() : -Infinity;
    if (!repeated && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(bad ? BAD_MS : GOOD_MS);
    }
  }
}
