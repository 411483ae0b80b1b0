// The choices that no card offers, as buttons. One that cannot be undone is picked, then confirmed.
// Those that share a group have one button, which opens them.
import { part, unseen } from './parts.js';
import { onClick } from './presses.js';

/** @import { Choice } from './description.js' */

const MOST_IN_FULL = 3;

/**
 * @param {string[]} seating
 * @param {import('./stage.js').Controls} controls
 */
export function drawLoose(seating, { picking, move }) {
  const single = picking.loose.filter((choice) => !choice.group);
  const groups = new Set(picking.loose.map((choice) => choice.group).filter(Boolean));
  const openers = [...groups].map((group) => {
    const named = { class: 'pill', type: 'button', 'data-key': group, 'aria-expanded': `${picking.holds({ group })}` };
    return onClick(part('button', named, `${group}…`), () => picking.toggle({ group }));
  });
  const openings = single.map((choice) => opening(choice, seating));
  const buttons = single.map(({ action, label, short, detail, final }, at) => {
    // Many that start alike show only their ends, under a prompt that says the rest.
    const alike = openings[at] && openings.filter((each) => each === openings[at]).length > MOST_IN_FULL;
    const words = alike ? [unseen(openings[at]), label.slice(openings[at].length)] : [short || label];
    const named = { class: 'pill', type: 'button', 'data-key': label, 'data-role': 'move' };
    // Among many, a detail waits for the confirmation, if there is one.
    const small = detail && !(final && single.length > MOST_IN_FULL) && part('small', {}, detail);
    const button = part('button', named, ...words, small && ' ', small);
    button.toggleAttribute('data-alike', Boolean(alike));
    if (!final) return onClick(button, (time) => move(action, time));
    button.setAttribute('aria-expanded', `${picking.holds({ action })}`);
    return onClick(button, () => picking.toggle({ action }));
  });
  return [...buttons, ...openers];
}

/**
 * Its label, up to the name or the word at its end.
 * @param {Choice} choice
 * @param {string[]} seating
 */
function opening({ label, player }, seating) {
  const name = seating[player ?? -1];
  return label.slice(0, name && label.endsWith(name) ? -name.length : label.lastIndexOf(' ') + 1);
}
