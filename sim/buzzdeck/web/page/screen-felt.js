// The table on the big screen: the cards in the middle, each reveal, the seats and the winners.
import { crown, drawCard, drawPile, gameIcon } from './cards.js';
import { byId } from './dom.js';
import { element } from './element.js';
import { Panel } from './panel.js';
import { coloured, nameOf } from './screen-people.js';
import { champions } from './screen-words.js';

/** @import { Description, Pile, Reveal } from './description.js' */
/** @import { Bulletin, Someone } from './screen.js' */

// Each player's clock starts with their own screen, so this one must never show a race first.
const BEHIND_THE_PLAYERS_MS = 500;
const LEAST_REVEAL_MS = 2500; // where play goes on at once, the cards stay up for the room
const SHRINK = 0.93;

/**
 * Sizes a box's cards as large as fit.
 * @param {HTMLElement} box
 * @param {number} rem the largest
 */
function fitCards(box, rem) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  do {
    box.style.setProperty('--card-width', `${rem}rem`);
    box.style.setProperty('--text', `${Math.min(Math.max(rem / 5, 0.62), 1.15)}rem`);
    rem *= SHRINK;
  } while (overflows() && rem > 0.8);
}

/**
 * @param {Pile} pile
 * @param {boolean} covered
 */
function pileOf(pile, covered) {
  const round = pile.cards.some((card) => card.kind === 'pictures');
  return drawPile(covered && round ? { ...pile, cards: [], backs: pile.count } : pile, { round });
}

/**
 * @param {Reveal} reveal
 * @param {Someone[]} seats
 */
function revealed({ seat, cards, note }, seats) {
  const row = element('div', { class: 'pile-spread' }, ...cards.map((card) => drawCard(card)));
  const parts = [row, element('p', {}, note)];
  const lot = seat === null ? element('div', {}, ...parts) : coloured('div', seats[seat], element('p', { class: 'who' }, ...nameOf(seats[seat])), ...parts);
  lot.classList.add('reveal', 'pile');
  lot.dataset.deck = cards[0]?.kind ?? '';
  return lot;
}

/** @param {Bulletin} bulletin */
function podium({ mode, seats, winners, party, description }) {
  const best = party?.over ? champions(party.standings) : seats.filter(({ name }) => winners.includes(name));
  const names = best.map((winner) => coloured('p', winner, ...nameOf(winner)));
  const stars = description?.team ? (description.stars ?? 0) : 0;
  return element(
    'div',
    { id: 'podium' },
    party?.over ? crown() : gameIcon(mode),
    stars ? element('p', { id: 'stars', role: 'img', 'aria-label': `${stars} of 3 stars` }, '★'.repeat(stars).padEnd(3, '☆')) : '',
    element('div', {}, ...names),
    element('p', {}, party?.over ? 'Top of the party!' : (description?.outcome ?? '')),
  );
}

/**
 * For a table with nothing in its middle.
 * @param {string} mode
 * @param {string} words
 */
function caption(mode, words) {
  return element('div', { id: 'goal' }, gameIcon(mode), element('p', {}, words));
}

export class Felt {
  #panel = new Panel(byId('panel', HTMLCanvasElement));
  /** @type {Bulletin | null} */
  #bulletin = null;
  #moment = '';
  #inTheNews = false;
  #timer = 0;
  #middle = '';

  constructor() {
    window.addEventListener('resize', () => this.#draw());
  }

  /** @param {Bulletin} bulletin */
  show(bulletin) {
    this.#bulletin = bulletin;
    const { description } = bulletin;
    const moment = description ? `${description.mode} ${description.event.number} ${description.race?.number}` : '';
    if (moment !== this.#moment) {
      this.#moment = moment;
      const ms = description ? newsMs(description) : 0;
      this.#inTheNews = ms > 0;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => {
        this.#inTheNews = false;
        this.#draw();
      }, ms);
    }
    this.#draw();
  }

  #draw() {
    if (!this.#bulletin) return;
    const { description, frame, stage } = this.#bulletin;
    const crowning = stage === 'result' && !this.#inTheNews;
    byId('felt').dataset.showing = crowning ? 'winners' : this.#inTheNews ? 'news' : 'table';
    byId('events').hidden = !this.#inTheNews && description?.event.kind === 'dealt'; // "Get ready!" is over
    document.body.toggleAttribute('data-laid-down', Boolean(description?.piles.some(isLaidDown)));
    byId('glass').hidden = !frame || crowning;
    this.#panel.draw(frame);
    byId('prompt').textContent = this.#inTheNews || crowning ? '' : (description?.prompt ?? '');
    this.#drawSeats(this.#bulletin);
    this.#drawMiddle(crowning ? [podium(this.#bulletin)] : this.#middleOf(this.#bulletin));
  }

  /** @param {Bulletin} bulletin */
  #middleOf({ description, seats, mode, frame }) {
    if (!description) return frame ? [] : [caption(mode, 'Catching up with the game…')];
    const { event, piles, goal } = description;
    if (this.#inTheNews && event.reveals.length) return event.reveals.map((each) => revealed(each, seats));
    const laidDown = piles.filter(isLaidDown);
    const shown = laidDown.length ? laidDown : piles.filter((pile) => pile.place === 'middle');
    const middle = shown.map((pile) => pileOf(pile, this.#inTheNews));
    return middle.length ? middle : [caption(mode, goal)];
  }

  /** @param {HTMLElement[]} parts left alone if they are the same, so that they are not dealt again */
  #drawMiddle(parts) {
    const drawn = parts.map((part) => part.outerHTML).join('');
    if (drawn !== this.#middle) byId('middle').replaceChildren(...parts);
    this.#middle = drawn;
    fitCards(byId('middle'), parts.some((part) => part.querySelector('[data-kind$="ures"], [data-kind="round-back"]')) ? 13 : 8);
  }

  /** @param {Bulletin} bulletin */
  #drawSeats({ description, seats, standings }) {
    const tiles = seats.map((someone, seat) => {
      const player = description?.players[seat];
      const piles = description?.piles.filter((pile) => pile.owner === seat && !isLaidDown(pile)) ?? [];
      const held = player && !piles.length && player.cards && player.cards !== player.score ? `${player.cards} in hand` : '';
      const score = player?.scoreText ?? `${standings.find((row) => row.name === someone.name)?.score}`;
      const facts = [description?.team ? '' : score, held].map((fact) => element('p', {}, fact));
      const awaited = Boolean(player?.awaited && !description?.race && !this.#inTheNews);
      const note = [awaited ? 'to play' : '', someone.away ? 'away' : '', player?.note].filter(Boolean).join(', ');
      const tile = coloured(
        'li',
        someone,
        element('p', { class: 'who' }, ...nameOf(someone)),
        element('div', { class: 'held' }, ...piles.map((pile) => pileOf(pile, this.#inTheNews)), piles.length || !player?.cards ? '' : backs(player.cards)),
        ...facts,
        element('p', { class: 'note' }, note),
      );
      tile.style.setProperty('--letters', `${someone.name.length}`);
      tile.classList.toggle('awaited', awaited);
      return tile;
    });
    byId('seats').replaceChildren(...tiles);
    for (const tile of tiles) fitCards(/** @type {HTMLElement} */ (tile.querySelector('.held')), 4.6);
  }
}

/** A whole hand that is shown for scoring, and needs more room than a seat has.
 * @param {Pile} pile */
function isLaidDown(pile) {
  return pile.groups.length > 0;
}

/** @param {number} count */
function backs(count) {
  const hand = { id: '', label: '', owner: null, count, cards: [], backs: count, stacked: false, groups: [], note: '' };
  return drawPile({ ...hand, place: 'front' });
}

/** @param {Description} description */
function newsMs({ event, race }) {
  if (race) return event.pauseMs + BEHIND_THE_PLAYERS_MS;
  return event.reveals.length ? Math.max(event.pauseMs, LEAST_REVEAL_MS) : event.pauseMs;
}
