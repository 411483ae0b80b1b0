// The big screen. It is sent only what is public, and puts all of it on the page as text.
import { stayAwake } from './awake.js';
import { gameIcon, loadArt } from './cards.js';
import { byId } from './dom.js';
import { element } from './element.js';
import { showInvitation } from './invitation.js';
import { Felt } from './screen-felt.js';
import { Jukebox } from './screen-jukebox.js';
import { showPeople, showStandings } from './screen-people.js';
import { showQuiz } from './screen-quiz.js';
import { heading } from './screen-words.js';
import { Socket } from './socket.js';

/**
 * @typedef {{name: string, number: number, leads: boolean, away: boolean, bot: boolean}} Someone
 * @typedef {Someone & {score: number}} Standing
 * @typedef {{id: number[], notes: [number, number][]}} Tune each note's start in ms, and its pitch
 * @typedef {object} Bulletin as web/bulletin.py makes it
 * @property {'empty' | 'lobby' | 'briefing' | 'match' | 'result'} stage
 * @property {number} table
 * @property {'open' | 'full' | 'locked'} door
 * @property {string} rule how races are timed, if some play by touch and some with one button
 * @property {[string, string][]} games each one's name and title
 * @property {string} mode
 * @property {string} game
 * @property {Someone[]} people
 * @property {Someone[]} seats
 * @property {import('./description.js').Description | null} description
 * @property {{text: string, count: number} | null} question in a quiz: the one that is up, or '', and how many the file has
 * @property {Standing[]} standings
 * @property {boolean} lowestWins
 * @property {string[]} winners
 * @property {{played: number, games: number, over: boolean, standings: Standing[]} | null} party
 * @property {{words: string, times: [string, string][]}[]} events
 * @property {string} frame the handhelds' picture of the news, for a mode with no description
 * @property {Tune | null} tune
 */

const DOORS = { open: 'Scan to play', full: 'The table is full', locked: 'The table is locked' };

const felt = new Felt();
const jukebox = new Jukebox(byId('sound'));
const art = loadArt();

/** @param {Bulletin} bulletin */
function show(bulletin) {
  const { stage, door, mode, games, party, events } = bulletin;
  Object.assign(document.body.dataset, { stage, door });
  byId('door').textContent = DOORS[door];
  [byId('headline').textContent, byId('detail').textContent] = heading(bulletin);
  byId('icon').replaceChildren(mode ? gameIcon(mode) : '');
  byId('games').replaceChildren(...games.map(([name, title]) => element('li', {}, gameIcon(name), title)));
  byId('games').hidden = Boolean(party); // its points need the room
  showPeople(bulletin);
  showStandings(bulletin);
  byId('events').replaceChildren(
    ...events.map(({ words, times }) => {
      const presses = times.flatMap(([name, time]) => [element('span', {}, element('bdi', {}, name), ` ${time}`), ' ']);
      return element('li', {}, words, element('small', {}, ...presses));
    }),
  );
  showQuiz(bulletin);
  felt.show(bulletin);
  jukebox.play(bulletin.tune);
}

new Socket(
  'news',
  async (message) => {
    await art;
    show(JSON.parse(String(message)));
  },
  (_, trouble) => (byId('status').textContent = trouble),
);
showInvitation(byId('qr', HTMLImageElement), byId('link', HTMLAnchorElement), byId('help'));
stayAwake();
await art;
window.dispatchEvent(new Event('started'));
