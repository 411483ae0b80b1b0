// Draws a scene of play: the players, the cards, the prompt and what can be done.
import { drawLoose } from './moves.js';
import { drawNews } from './news.js';
import { banner, clock, optionsButton, part, pill } from './parts.js';
import { drawPlayers } from './people.js';
import { drawPiles } from './piles.js';
import { drawBuzzers, drawPicks, drawRace } from './race.js';
import { drawSheet } from './sheet.js';

/** @import { Description } from './description.js' */
/** @import { Play, Scene } from './scene.js' */
/** @import { Controls } from './stage.js' */

/**
 * @param {Scene} scene
 * @param {Play} play
 * @param {string[]} seating
 * @param {Controls} controls
 */
export function drawPlay(scene, play, seating, controls) {
  /** @type {Description | null} */
  const table = play.table;
  const matching = play.state === 'pick' || table?.race?.kind === 'match';
  const exits = scene.choices.filter((each) => each.role === 'menu' || each.role === 'back');
  const others = scene.choices.filter((each) => !exits.includes(each));
  const news = drawNews(play, seating);
  // A picture race has no room to repeat what the news has told.
  const untold = !matching || table?.event.pauseMs === 0;
  const looks = {
    'data-matching': `${matching}`,
    'data-urgent': `${Boolean(table?.race?.urgent)}`,
    'data-listing': `${Boolean(table?.listing)}`,
  };
  return part(
    'div',
    { class: 'play', ...looks },
    part(
      'header',
      'top',
      ...exits.map((choice) => pill(choice, controls)),
      part('div', 'title', part('h1', {}, scene.heading), part('p', {}, progress(scene, play))),
      optionsButton(controls),
    ),
    banner(scene),
    drawPlayers(play, seating, scene.unit),
    part('p', { class: 'event', 'data-key': `${play.news}` }, !news && untold && play.event),
    part(
      'section',
      { class: 'felt', 'aria-label': 'Table', tabindex: '-1', 'data-start': '' },
      play.state === 'pick' && drawPicks(play, controls),
      table && (matching ? drawRace(play, table, controls) : drawPiles(table, controls)),
      news,
      play.state === 'race' && table?.race && clock(table.race.limitMs, table.race.number),
    ),
    part(
      'div',
      'words',
      part('p', 'prompt', !play.fault && !play.countdown && play.prompt),
      part('p', 'hint', play.rule || table?.hint),
    ),
    part(
      'div',
      'pills dock scrolls',
      ...drawBuzzers(play, controls),
      ...drawLoose(seating, controls),
      ...others.map((choice) => pill(choice, controls)),
    ),
    table && drawSheet(table, controls),
  );
}

/**
 * @param {Scene} scene
 * @param {Play} play
 */
function progress({ text, unit }, { table, standings }) {
  if (text.length || !standings.length) return text.join(' ');
  const measure = table?.team ? `Par ${table.par}` : `Score: ${unit}`;
  return [table?.progress, measure].filter(Boolean).join(' · ');
}
