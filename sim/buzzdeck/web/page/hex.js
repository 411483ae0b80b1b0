/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {string} text */
export function fromHex(text) {
  const bytes = new Uint8Array(text.length >> 1);
  return bytes.map((_, index) => parseInt(text.slice(2 * index, 2 * index + 2), 16));
}
