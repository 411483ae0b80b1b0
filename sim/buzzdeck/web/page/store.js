// What the browser keeps. Where it refuses to, the player is a newcomer at each visit.

// A quiz's host is a handheld apart from any guest in the same browser.
export const PREFIX = 'host' in document.body.dataset ? 'buzzdeck.host.' : 'buzzdeck.';
const PARTY = new URL('.', location.href).pathname; // which has the party's key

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

  /** @param {string} hex */
  keepTable(hex) {
    this.set('table', `${PARTY} ${hex}`);
  }

  /** @returns {string} what was kept at this party, or by an earlier release for this tab alone */
  takeTable() {
    const older = attempt(() => sessionStorage.getItem(PREFIX + 'table'));
    attempt(() => sessionStorage.removeItem(PREFIX + 'table'));
    const [party, hex] = this.get('table').split(' ');
    return older || (party === PARTY ? hex : '');
  }
}
