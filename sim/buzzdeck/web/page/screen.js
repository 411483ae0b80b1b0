// The big screen. It is sent only what is public, and puts all of it on the page as text.
import { byId } from './dom.js';
import { Panel } from './panel.js';
import { Socket } from './socket.js';

/**
 * @typedef {{name: string, score: number}} Standing
 * @typedef {{name: string, ms: number, missed: boolean}} Press
 * @typedef {object} Bulletin as web/bulletin.py makes it
 * @property {'empty' | 'lobby' | 'briefing' | 'match' | 'result'} stage
 * @property {number} table
 * @property {string} game
 * @property {{name: string, leads: boolean, away: boolean}[]} people
 * @property {Standing[]} standings
 * @property {boolean} lowestWins
 * @property {string[]} winners
 * @property {{played: number, games: number, over: boolean, standings: Standing[]} | null} party
 * @property {{words: string, times: Press[]}[]} events
 * @property {string} frame
 */

const panel = new Panel(byId('panel', HTMLCanvasElement));
const names = new Intl.ListFormat('en');

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {Bulletin} bulletin
 * @returns {[string, string]}
 */
function heading({ stage, game, people, winners, party }) {
  const place = party ? `Party game ${party.played + 1} of ${party.games}` : '';
  if (stage === 'empty') return ['Scan the code to play', 'Each phone is a handheld with one button.'];
  if (stage === 'lobby') {
    const picks = `${people.find((person) => person.leads)?.name ?? 'The leader'} picks a game`;
    return party?.over ? [champions(party.standings), picks] : [picks, 'Tap for the next choice. Hold to choose it.'];
  }
  if (stage === 'briefing') return [`Next: ${game}`, 'Newcomers are reading the rules.'];
  if (stage === 'match') return [game, place];
  const outcome = winners.length ? `${names.format(winners)} won ${game}!` : `${game} is over`;
  return party?.over ? [champions(party.standings), outcome] : [outcome, ''];
}

/** @param {Standing[]} standings best first */
function champions(standings) {
  const best = standings.filter((row) => row.score === standings[0].score);
  return `Champion${best.length > 1 ? 's' : ''}: ${names.format(best.map((row) => row.name))}!`;
}

/**
 * @param {string} id
 * @param {string} caption
 * @param {Standing[]} rows
 */
function showTable(id, caption, rows) {
  const table = byId(id, HTMLTableElement);
  table.hidden = !rows.length;
  table.createCaption().textContent = caption;
  const lines = rows.map(({ name, score }) => make('tr', make('td', name), make('td', `${score}`)));
  table.tBodies[0].replaceChildren(...lines);
}

/** @param {Press} press */
function timeOf({ name, ms, missed }) {
  return `${name} ${(ms / 1000).toFixed(3)} s${missed ? ' (wrong)' : ''}`;
}

/** @param {Bulletin} bulletin */
function show(bulletin) {
  const { people, party, events } = bulletin;
  document.body.dataset.stage = bulletin.stage;
  [byId('headline').textContent, byId('detail').textContent] = heading(bulletin);
  byId('table').textContent = people.length ? `At table ${bulletin.table}` : '';
  byId('people').replaceChildren(
    ...people.map(({ name, leads, away }) => {
      const item = make('li', name, leads ? ' (leads)' : '', away ? ' (away)' : '');
      item.classList.toggle('away', away);
      return item;
    }),
  );
  showTable('standings', `${bulletin.lowestWins ? 'Lowest' : 'Highest'} wins`, bulletin.standings);
  showTable('party', 'Party points', party?.standings ?? []);
  byId('events').replaceChildren(
    ...events.map(({ words, times }) => make('li', words, make('small', times.map(timeOf).join('    ')))),
  );
  panel.draw(bulletin.frame);
}

async function showLink() {
  const link = byId('link', HTMLAnchorElement);
  link.href = link.textContent = await (await fetch('link.txt')).text();
  byId('local').hidden = link.hostname !== '127.0.0.1';
}

new Socket(
  'news',
  (message) => show(JSON.parse(String(message))),
  (_, trouble) => (byId('status').textContent = trouble),
);
showLink();
