// Draws the cards and piles of a description, for phones and the TV. The page links cards.css.
//
// `--card-width`, a length set on a card or on anything around it, sizes it. Picture cards and the
// die are as tall as they are wide, and the others 1.4 times that. A card's element has the class
// `card`, with `data-card` (its id), `data-kind` and `data-marks`.

import { art } from './cards-art.js';
import { face } from './cards-faces.js';
import { element } from './element.js';

export { loadArt } from './cards-art.js';

/** @import { Card, Group, Mark, Pile } from './description.js' */
/** @import { OnPicture } from './cards-faces.js' */
/** @typedef {(card: Card, drawn: HTMLElement) => HTMLElement} Wrap */

/** @type {Record<Mark, string>} */
const TAGS = {
  drawn: 'New',
  received: 'Got',
  wild: 'Wild',
  winning: 'Wins',
  chosen: 'Picked',
  tied: 'Tied',
  misfit: 'Misfit',
};
const GAMES = [
  'tower', 'well', 'potato', 'gift', 'triplet', 'go-shark', 'abyssal', 'minimalist',
  'circle-simple', 'circle-share', 'circle-dice', 'circle-smash',
];
const MOST_BACKS = 5; // of a spread; its count tells the rest

/**
 * With `onPicture`, each picture is a button, with the class `card-picture` and `data-picture`. It
 * fires as a finger lands, or as a keyboard or a screen reader presses it.
 *
 * @param {Card} card
 * @param {{onPicture?: OnPicture}} options
 * @returns {HTMLElement}
 */
export function drawCard(card, { onPicture } = {}) {
  const front = face(card, onPicture);
  const tags = card.marks.map((mark) => element('span', { 'data-mark': mark }, TAGS[mark]));
  return element(
    'span',
    {
      class: 'card',
      role: front.querySelector('button') ? 'group' : 'img',
      'aria-label': [card.name, ...card.marks].join(', '),
      'data-card': card.id,
      'data-kind': card.kind,
      'data-marks': card.marks.join(' '),
    },
    front,
    element('span', { class: 'card-tags', 'aria-hidden': 'true' }, ...tags),
  );
}

/**
 * @param {{round?: boolean}} options `round` for the picture deck
 * @returns {HTMLElement}
 */
export function drawBack({ round = false } = {}) {
  const kind = round ? 'round-back' : 'back';
  return element(
    'span',
    { class: 'card', role: 'img', 'aria-label': 'a card, face down', 'data-kind': kind },
    element('span', { class: 'card-face' }, art('back')),
  );
}

/**
 * One of the picture games' deck with no card, to go beside its name. `--icon-size` sizes it, and is 1.5em if unset.
 *
 * @param {number} id
 * @returns {HTMLElement}
 */
export function drawPicture(id) {
  return icon(`deck-${id}`);
}

/**
 * Sized as a picture is, and to go beside the game's title.
 *
 * @param {string} mode such as "go-shark"
 * @returns {HTMLElement}
 */
export function gameIcon(mode) {
  return icon(GAMES.includes(mode) ? `game-${mode}` : 'game');
}

/** Sized as a picture is. It is no picture's, since a pack may replace those. */
export function crown() {
  return icon('crown');
}

/** @param {string} name */
function icon(name) {
  return element('span', { class: 'card-icon', 'aria-hidden': 'true' }, art(name));
}

/**
 * A heap, a spread or groups, with the class `pile`, `data-pile` (its id) and `data-place`.
 *
 * @param {Pile} pile
 * @param {{wrap?: Wrap, round?: boolean}} options `wrap` gives what to show in place of each face-up
 *   card, such as a button around it. `round` is for the backs of the picture deck.
 * @returns {HTMLElement}
 */
export function drawPile(pile, { wrap = (_, drawn) => drawn, round = false } = {}) {
  const shape = { round: round || pile.cards.some((card) => card.kind === 'pictures') };
  const shown = new Map(pile.cards.map((card) => [card.id, wrap(card, drawCard(card))]));
  const cards = [...shown.values()];
  const lone = !pile.stacked && pile.count === 1 && (!pile.backs || pile.place === 'middle'); // such as a die
  let body;
  if (!pile.count) body = element('span', { class: 'pile-empty', 'data-round': `${shape.round}` });
  else if (pile.stacked) body = heap(pile.count, cards.at(-1), shape);
  else if (pile.groups.length) body = row('pile-groups', pile.groups.map((g) => group(g, shown)));
  else body = row('pile-spread', [...cards, ...fan(pile.backs, shape)]);
  return element(
    'span',
    {
      class: 'pile',
      role: 'group',
      'aria-label': pile.label,
      'data-pile': pile.id,
      'data-place': pile.place,
      'data-deck': pile.cards[0]?.kind ?? '',
    },
    row('pile-label', lone ? [pile.label] : [pile.label, ' ', row('pile-count', [`${pile.count}`])]),
    body,
    ...(pile.note ? [row('pile-note', [pile.note])] : []),
  );
}

/**
 * @param {string} name its class
 * @param {(Node | string)[]} children
 */
function row(name, children) {
  return element('span', { class: name }, ...children);
}

/**
 * @param {number} count
 * @param {HTMLElement | undefined} top
 * @param {{round: boolean}} shape
 */
function heap(count, top, shape) {
  const under = Array.from({ length: Math.min(count - 1, 2) }, () => drawBack(shape));
  for (const back of under) back.setAttribute('aria-hidden', 'true');
  return row('pile-heap', [...under.map((back) => row('pile-under', [back])), top ?? drawBack(shape)]);
}

/**
 * @param {number} count
 * @param {{round: boolean}} shape
 */
function fan(count, shape) {
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => drawBack(shape));
  const named = { class: 'pile-fan', role: 'img', 'aria-label': `${count} face down` };
  return count ? [element('span', named, ...backs)] : [];
}

/**
 * @param {Group} group
 * @param {Map<string, HTMLElement>} shown the pile's cards, by id
 */
function group({ label, cards, fits, points }, shown) {
  const sum = points < 0 ? `−${-points}` : `+${points}`;
  return element(
    'span',
    { class: 'pile-group', role: 'group', 'aria-label': label, 'data-fits': `${fits}` },
    row('pile-spread', cards.flatMap((id) => shown.get(id) ?? [])),
    row('pile-sum', [points ? `${label} ${sum}` : label]),
  );
}
