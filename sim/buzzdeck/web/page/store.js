// What the browser keeps. Where it refuses to, the player is a newcomer at each visit.

const PREFIX = 'buzzdeck.';

/**
 * @param {() => string | null | void} use
 * @returns {string}
 */
function attempt(use) {
  try {
    return use() ?? '';
  } catch {
    return '';
  }
}

export class Store {
  /** @param {string} key */
  get(key) {
    return attempt(() => localStorage.getItem(PREFIX + key));
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    attempt(() => localStorage.setItem(PREFIX + key, value));
  }

  /** @param {string} key */
  getForTab(key) {
    return attempt(() => sessionStorage.getItem(PREFIX + key));
  }

  /**
   * Kept over a reload, until the tab is closed.
   * @param {string} key
   * @param {string} value
   */
  setForTab(key, value) {
    attempt(() => sessionStorage.setItem(PREFIX + key, value));
  }
}
