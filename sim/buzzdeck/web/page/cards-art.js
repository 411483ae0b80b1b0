// The cards' art: one sheet of SVG symbols, kept in the page so that a card never waits for it.

import { unpack } from './unpack.js';

const SVG = 'http://www.w3.org/2000/svg';

/** @type {Promise<void> | null} */
let loading = null;

/**
 * Call it once the first screen shows, and wait for it before a race. Cards that were drawn earlier
 * fill in by themselves. If it fails, the next call tries again.
 *
 * @returns {Promise<void>}
 */
export function loadArt() {
  loading ??= unpack('art.bin').then(addSheet).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/** @param {ArrayBuffer} bytes */
async function addSheet(bytes) {
  const text = new TextDecoder().decode(bytes);
  const sheet = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  const deck = sheet.querySelector('image'); // a pack's pictures, which are a file of their own
  document.body.append(sheet);
  if (!deck) return;
  await new Promise((resolve, reject) => {
    deck.addEventListener('load', resolve);
    deck.addEventListener('error', () => {
      sheet.remove();
      reject(new Error("the deck's pictures did not load"));
    });
  });
}

/** @param {string} name a symbol of the sheet, without its "art-" */
export function art(name) {
  const drawing = document.createElementNS(SVG, 'svg');
  const use = drawing.appendChild(document.createElementNS(SVG, 'use'));
  drawing.setAttribute('class', 'card-art');
  drawing.setAttribute('aria-hidden', 'true');
  use.setAttribute('href', `#art-${name}`);
  return drawing;
}
