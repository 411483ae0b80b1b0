// The quizmaster's buttons, the order of presses and the scores, on the host's desk.
import { panel } from './host-questions.js';
import { part } from './parts.js';

/** @import { View } from './host-desk.js' */

const names = new Intl.ListFormat('en');
const SURE_OF_THE_END = 'Really end it?';

/**
 * @param {View} view
 * @param {boolean} wantsSeat
 */
export function drawControls(view, wantsSeat) {
  const { report, table, button } = view;
  const quiz = table?.quiz;
  const isOn = Boolean(table && !table.over);
  const runsIt = isOn && report?.table && quiz?.master === table?.seat;
  const start = !isOn && report?.canStart && button('start', table ? 'Start again, from question 1' : 'Start the quiz', { role: 'main' });
  return part(
    'div',
    'controls',
    part('p', { class: 'advice', role: 'status' }, runsIt ? prompt(view) : advice(view, wantsSeat)),
    ...(runsIt ? drawButtons(view) : [start && part('div', 'large', start)]),
  );
}

/** @param {View} view */
function hasRunOut({ script: { questions }, table }) {
  return table?.quiz?.state === 'finished' && questions.length > 0 && table.quiz.question >= questions.length;
}

/** @param {View} view */
function prompt(view) {
  return hasRunOut(view) ? 'The file has no more questions.' : view.table?.prompt || view.table?.event.text;
}

/**
 * For a page that is not running a quiz.
 * @param {View} view
 * @param {boolean} wantsSeat
 */
function advice({ report, table }, wantsSeat) {
  const master = table?.over ? null : (table?.quiz?.master ?? null);
  const running = master === null ? '' : `${table?.players[master].name} is the quizmaster. `;
  if (!wantsSeat) return running ? running + table?.event.text : 'This page has no seat. It follows the quiz that you run from a handheld.';
  if (!report?.seated) return 'Finding the table… If this stays, see the table menu.';
  if (table && !table.over) {
    if (!report.table) return `${running}The quiz began without this page, so it only follows.`;
    return running ? `${running}If they hand over, you take their place.` : 'Taking the quizmaster’s seat…';
  }
  if (report.leader) return `${report.leader} leads the table, so ask them to choose Quiz Night. You will be its quizmaster.`;
  if (!report.guests.length) return 'Nobody has joined yet. Guests scan the code on the big screen.';
  return `${names.format(report.guests)} ${report.guests.length > 1 ? 'are' : 'is'} here. Start when everyone is: a latecomer can only watch.`;
}

/** @param {View} view each button keeps its place, so that the hand learns it */
function drawButtons(view) {
  const { report, table, button } = view;
  const { question = 0, state, answering } = table?.quiz ?? {};
  const ends = hasRunOut(view) || (state === 'finished' && !('next' in (report?.moves ?? {})));
  const main = { role: 'main', key: 'Space' };
  const step =
    state !== 'ready' && state !== 'finished' ? button('arm', 'Arm the buzzers', main)
    : ends ? button('end', 'End the quiz', { ...main, sure: SURE_OF_THE_END })
    : button('next', `Ask question ${question + 1}`, main);
  return [
    part(
      'div',
      'large',
      step,
      button(`right ${answering}`, 'Right', { role: 'right', key: 'R' }),
      button(`wrong ${answering}`, 'Wrong', { role: 'wrong', key: 'W' }),
    ),
    part(
      'div',
      'pills',
      button('pass', 'Pass', { key: 'P' }),
      button('reset', 'Disarm', { key: 'D' }),
      ends ? button('next', 'Ask one of my own') : button('end', 'End the quiz', { sure: SURE_OF_THE_END }),
    ),
  ];
}

/** @param {View} view */
export function drawLine({ table }) {
  if (!table?.quiz || table.over) return null;
  const { order, answering } = table.quiz;
  const rows = order.map(({ seat, text, mark }, place) => {
    const named = { 'data-key': `${seat}`, 'data-mark': seat === answering ? 'current' : mark };
    const name = part('bdi', {}, table.players[seat].name);
    return part('li', named, part('b', {}, `${place + 1}`), name, mark && part('small', {}, mark), part('span', {}, text));
  });
  return panel('line', 'Order of presses', rows.length ? part('ol', 'listing', ...rows) : part('p', 'absent', 'Nobody has buzzed.'));
}

/** @param {View} view in the order of the seats, so that a row does not move under the pointer */
export function drawScores({ table, report, button }) {
  if (!table?.quiz) return null;
  const { master, ranked } = table.quiz;
  const corrects = !table.over && report?.table && master === table.seat;
  const rows = table.players.filter(({ seat }) => seat !== master).map(({ seat, name, score }) => {
    const plays = ranked.includes(seat);
    return part(
      'li',
      { 'data-key': `${seat}` },
      part('bdi', {}, name),
      corrects && button(`bench ${seat}`, plays ? 'Sit out' : 'Bring back', { spoken: `${plays ? 'Sit out' : 'Bring back'}: ${name}` }),
      corrects && button(`take ${seat}`, '−', { spoken: `Take a point from ${name}` }),
      part('b', {}, plays ? `${score}` : '–'),
      corrects && button(`give ${seat}`, '+', { spoken: `Give ${name} a point` }),
    );
  });
  return panel('scores', 'Scores', part('ul', {}, ...rows));
}
