// The front of each kind of card. cards.css lays the parts out.

import { art } from './cards-art.js';
import { lineFor } from './cards-text.js';
import { element } from './element.js';

/** @import { Card, CreatureCard, DieCard, LizardCard, NumberCard, Picture } from './description.js' */
/** @typedef {(picture: number, event: Event) => void} OnPicture */

/**
 * @param {Card} card
 * @param {OnPicture} [onPicture]
 * @returns {HTMLElement}
 */
export function face(card, onPicture) {
  switch (card.kind) {
    case 'pictures':
      return pictures(card.pictures, onPicture);
    case 'picture':
      return pictures([card.picture], onPicture);
    case 'creature':
      return creature(card);
    case 'type':
      return front(
        { type: card.type },
        part('band', part('type', card.type)),
        part('water', art(`type-${card.type}`)),
        part('caption', part('print', card.ability)),
      );
    case 'way':
      return front({ upright: `${card.upright}` }, art('way'), part('title', way(card.upright)));
    case 'lizard':
      return lizard(card, card.part);
    case 'die':
      return lizard(card, 'die');
    case 'number':
      return number(card);
    case 'action':
      return front({}, art(`action-${card.action}`), part('title', card.name),
        part('print', card.text));
    default:
      return text(card.text || card.name);
  }
}

/**
 * @param {Record<string, string>} data for cards.css to choose colours by
 * @param {Node[]} parts
 */
function front(data, ...parts) {
  const made = element('span', { class: 'card-face' }, ...parts);
  Object.assign(made.dataset, data);
  return made;
}

/**
 * @param {string} name
 * @param {(Node | string)[]} children
 */
function part(name, ...children) {
  return element('span', { class: `card-${name}` }, ...children);
}

/** @param {boolean} upright */
function way(upright) {
  return upright ? 'Upright' : 'Upside down';
}

/**
 * @param {Picture[]} shown
 * @param {OnPicture} [onPicture]
 */
function pictures(shown, onPicture) {
  const spots = shown.map((picture, place) => {
    const spot = onPicture ? pictureButton(picture, onPicture) : part('picture');
    spot.dataset.picture = `${picture.id}`;
    spot.style.setProperty('--turn', `${place / shown.length}turn`);
    spot.append(art(`${picture.deck ? 'deck' : 'picture'}-${picture.id}`));
    return spot;
  });
  return front({ count: `${shown.length}` }, ...spots);
}

/**
 * @param {Picture} picture
 * @param {OnPicture} onPicture
 */
function pictureButton({ id, name }, onPicture) {
  const button = element('button', { class: 'card-picture', type: 'button', 'aria-label': name });
  // A race is timed from the touch. A finger's click never counts: it may have landed on a card
  // that has since been replaced. A key's has no `detail`, and some screen readers send both.
  let touched = false;
  button.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    touched = true;
    onPicture(id, event);
  });
  button.addEventListener('keydown', () => (touched = false));
  button.addEventListener('click', (event) => {
    if (!touched && !event.detail) onPicture(id, event);
    touched = false;
  });
  return button;
}

/** @param {CreatureCard} card */
function creature(card) {
  return front(
    { type: card.type, upright: `${card.upright}` },
    part('band', part('rank', `${card.number}`), part('type', card.type)),
    part('water', art(`creature-${card.index}`)),
    part(
      'caption',
      part('title', card.creature),
      part('depth', art('way'), `${card.depth} m`),
      part('print', card.ability),
    ),
    ...(card.upright ? [] : [part('flipped', way(false))]),
  );
}

/**
 * @param {LizardCard | DieCard} card
 * @param {string} shape
 */
function lizard({ colour, pattern }, shape) {
  return front({ colour, pattern }, art(`${shape}-${pattern}`), part('title', colour), part('pattern', pattern));
}

/** @param {NumberCard} card */
function number({ rank, suit, points }) {
  return front({ suit }, part('rank', `${rank}`), art('suit'), part('points', `${points} pts`));
}

/** @param {string} words */
function text(words) {
  const made = part('text', words);
  const { ems, breaks } = lineFor(words);
  made.style.setProperty('--ems-across', `${ems}`);
  made.toggleAttribute('data-breaks', breaks);
  return front({}, made);
}
