// What a picked card, pile or group offers, on a sheet beside it. Touching one there plays it.
import { drawCard } from './cards.js';
import { part } from './parts.js';
import { onClick } from './presses.js';

/** @import { Choice, Description } from './description.js' */
/** @import { Controls } from './stage.js' */

const GAP = 8;

/**
 * @param {Description} table
 * @param {Controls} controls
 */
export function drawSheet({ piles }, { picking, move }) {
  const { target } = picking;
  if (!target) return null;
  const choices = picking.offeredBy(target);
  const card = piles.flatMap((pile) => pile.cards).find((each) => each.id === target.card);
  const pile = piles.find((each) => each.id === target.pile);
  const title = card ? choices[0].group || card.name : (pile?.label ?? target.group ?? `${choices[0].label}?`);
  /** @param {Choice} choice */
  const offer = ({ action, label, short, detail }) => {
    const words = card || target.group ? short || label : pile ? label : 'Confirm';
    const named = { class: 'pill', type: 'button', 'data-key': label, 'data-role': 'main' };
    const button = part('button', named, words, detail && ' ', detail && part('small', {}, detail));
    return onClick(button, (time) => move(action, time));
  };
  const cancel = part('button', { class: 'round', type: 'button', 'aria-label': 'Cancel' }, '×');
  return part(
    'div',
    { class: 'sheet', role: 'dialog', 'aria-label': title, 'data-many': `${choices.length > 3}` },
    part('p', {}, title),
    card && part('div', { class: 'close-up', 'aria-hidden': 'true' }, drawCard({ ...card, marks: [] })),
    part('div', 'pills', ...choices.map(offer)),
    onClick(cancel, () => picking.cancel()),
  );
}

/**
 * It never covers what was touched, so a double touch plays nothing. If it can, it also leaves the
 * rest of that pile in view.
 *
 * @param {HTMLElement} sheet
 * @param {HTMLElement} touched
 */
export function placeSheet(sheet, touched) {
  const { style } = sheet;
  const sideways = innerWidth > innerHeight;
  style.cssText = '';
  for (const clear of [touched.closest('.pile, .dock') ?? touched, touched]) {
    const { top, bottom, left, right } = clear.getBoundingClientRect();
    const rooms = sideways
      ? { right: left, left: innerWidth - right }
      : { bottom: top, top: innerHeight - bottom };
    const [[edge, room]] = Object.entries(rooms).sort(([, one], [, other]) => other - one);
    const needed = sideways ? sheet.offsetWidth : sheet.offsetHeight;
    if (room < needed + 2 * GAP && clear !== touched) continue;
    style.setProperty(edge, `${(sideways ? innerWidth : innerHeight) - room + GAP}px`);
    style.setProperty(sideways ? 'max-width' : 'max-height', `${room - 2 * GAP}px`);
    return;
  }
}
