// How large a text card's words can be. Widths are in ems, so they hold for a card of any size.

const FONT = '700 100px ui-rounded, system-ui, sans-serif'; // a card's, in cards.css
const LINES_PER_EM = 1.2; // that a card has room for, for each em of a line's width
const SHORTEST_LINE = 1.75;
const WIDEST_WORD = 11; // about 16 letters: any wider, and it would be too small to read

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));

/** @param {string} text */
function widthOf(text) {
  ruler.font = FONT;
  return ruler.measureText(text).width / 100;
}

/**
 * @param {number[]} widths of the words
 * @param {number} line
 */
function linesOf(widths, line) {
  const space = widthOf(' ');
  let [lines, used] = [0, Infinity];
  for (const width of widths) {
    used += space + width;
    if (used <= line) continue;
    lines += Math.ceil(width / line);
    used = width;
  }
  return lines;
}

/**
 * The shortest line at which the words fit on a card, and whether one is too wide to keep whole.
 * @param {string} words
 */
export function lineFor(words) {
  const widths = words.split(/\s+/).map(widthOf);
  let ems = Math.max(SHORTEST_LINE, Math.min(Math.max(...widths), WIDEST_WORD));
  while (linesOf(widths, ems) > ems * LINES_PER_EM) ems *= 1.05;
  return { ems, breaks: Math.max(...widths) > ems };
}
