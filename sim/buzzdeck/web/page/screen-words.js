// The big screen's headline.

/** @import { Bulletin, Standing } from './screen.js' */

const names = new Intl.ListFormat('en');

/** @param {Standing[]} standings best first */
export function champions(standings) {
  return standings.filter((row) => row.score === standings[0].score);
}

/**
 * "Question 3 of 12", for as long as the end is known.
 * @param {import('./description.js').Quiz} quiz
 * @param {number} count the questions in the file
 */
export function questionNumber({ question, limit }, count) {
  const last = Math.min(...[limit, count].filter((each) => each >= question));
  return question ? `Question ${question}${last < Infinity ? ` of ${last}` : ''}` : '';
}

/**
 * @param {Bulletin} bulletin
 * @returns {[string, string]} and the line under it
 */
export function heading({ stage, table, game, games, people, winners, party, description, question }) {
  if (stage === 'empty') return ['Scan the code to play', `${games.length} games for 2 to 8, with no app to install.`];
  const best = champions(party?.over ? party.standings : []).map((row) => row.name);
  const crowned = best.length ? `Champion${best.length > 1 ? 's' : ''}: ${names.format(best)}!` : '';
  if (stage === 'lobby') {
    const picks = `${people.find((person) => person.leads)?.name ?? 'The leader'} picks a game`;
    return crowned ? [crowned, picks] : [picks, `Table ${table}. Bots can fill the empty seats.`];
  }
  if (stage === 'briefing') return [`Next: ${game}`, 'Newcomers are reading the rules.'];
  if (stage === 'match') {
    const par = description?.par ? `Par: ${description.par} rounds` : '';
    const place = party ? `Party game ${party.played + 1} of ${party.games}` : '';
    const progress = description?.quiz ? questionNumber(description.quiz, question?.count ?? 0) : description?.progress;
    return [game, [progress, par, place].filter(Boolean).join(' · ')];
  }
  const who = description?.team ? 'The team' : names.format(winners);
  const outcome = winners.length ? `${who} won ${game}!` : `${game} is over`;
  return crowned ? [crowned, outcome] : [outcome, ''];
}
