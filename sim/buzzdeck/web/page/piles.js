// A table's piles, with a button round each card or pile that offers a choice.
import { drawPile } from './cards.js';
import { part, unseen } from './parts.js';
import { onClick } from './presses.js';

/** @import { Description, Listing, Pile } from './description.js' */
/** @import { Picking, Target } from './picking.js' */
/** @import { Controls } from './stage.js' */

const AREAS = { fronts: ['front'], middle: ['middle', 'offer'], hand: ['hand'] };

/**
 * @param {Description} table
 * @param {Controls} controls
 */
export function drawPiles({ piles, listing }, { picking }) {
  const areas = Object.entries(AREAS).map(([name, places]) => {
    const drawn = piles.filter((pile) => places.includes(pile.place)).map((pile) => draw(pile, picking));
    return drawn.length && part('div', name, ...drawn);
  });
  // It may scroll, so the keyboard must be able to reach it.
  const named = { class: 'piles zone scrolls', role: 'group', 'aria-label': 'Cards', tabindex: '0' };
  return part('div', named, part('div', {}, listing && drawListing(listing), ...areas));
}

/** @param {Listing} listing */
function drawListing({ label, rows }) {
  const drawn = rows.map(({ text, figure, mark }, at) => {
    const verdict = (mark === 'right' || mark === 'wrong') && part('small', {}, mark);
    const named = { 'data-key': text, 'data-mark': mark };
    return part('li', named, part('b', {}, `${at + 1}`), part('bdi', {}, text), verdict, part('span', {}, figure));
  });
  return rows.length && part('ol', { class: 'listing', 'aria-label': label }, ...drawn);
}

/**
 * @param {Pile} pile
 * @param {Picking} picking
 */
function draw(pile, picking) {
  const [whole] = picking.offeredBy({ pile: pile.id });
  if (whole) {
    const button = pickable({ pile: pile.id }, drawPile(pile), picking);
    button.append(unseen(whole.label));
    return button;
  }
  const offering = pile.cards.filter(({ id }) => picking.offeredBy({ card: id }).length);
  const drawn = drawPile(pile, {
    wrap: (card, face) => (offering.includes(card) ? pickable({ card: card.id }, face, picking) : face),
  });
  drawn.toggleAttribute('data-offers', offering.length > 0);
  return drawn;
}

/**
 * @param {Target} target
 * @param {HTMLElement} drawn
 * @param {Picking} picking
 */
function pickable(target, drawn, picking) {
  const key = target.card ?? target.pile ?? '';
  const named = { class: 'pickable', type: 'button', 'data-key': key, 'aria-expanded': `${picking.holds(target)}` };
  return onClick(part('button', named, drawn), () => picking.toggle(target));
}
