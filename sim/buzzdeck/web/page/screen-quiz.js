// Quiz night on the big screen: the question, whose turn it is, and the order of presses.
import { byId } from './dom.js';
import { element } from './element.js';
import { coloured, nameOf } from './screen-people.js';

/** @import { Quiz } from './description.js' */
/** @import { Bulletin, Someone } from './screen.js' */

const RULES = 'Listen, and wait for “Buzz!”\nToo soon, and you are locked out.\nThe fastest answers first.';
const MARKS = { right: '✓', wrong: '✗' };
// Sizes of the question, in rem.
const LARGEST = 4.6;
const LEAST_WITH_WHOLE_WORDS = 1.4;
const LEAST = 0.3;
const SHRINK = 0.95;

/** @param {Bulletin} bulletin */
export function showQuiz({ stage, description, question, seats }) {
  const quiz = stage === 'match' ? description?.quiz : undefined;
  byId('quiz').hidden = !quiz;
  document.body.toggleAttribute('data-quiz', Boolean(quiz));
  if (!quiz) return;
  byId('quiz').dataset.state = quiz.right === null ? quiz.state : 'solved';
  byId('call').replaceChildren(...call(quiz, seats));
  byId('line').replaceChildren(...quiz.order.map((press, place) => buzzer(press, place, quiz, seats)));
  const asked = question?.text || (quiz.question ? `Question ${quiz.question}` : RULES);
  if (asked !== byId('asked').textContent) {
    byId('asked').textContent = asked;
    byId('asked').classList.toggle('rules', !quiz.question);
    fitQuestion();
  }
}

/**
 * @param {Quiz} quiz
 * @param {Someone[]} seats
 * @returns {(string | Node)[]}
 */
function call({ state, answering, right, order }, seats) {
  if (answering !== null) return [element('bdi', {}, seats[answering].name), ' answers'];
  if (right !== null) return [element('bdi', {}, seats[right].name), ' is right!'];
  const calls = {
    choosing: 'Who is the quizmaster?',
    ready: 'Get ready',
    reading: 'Listen…',
    armed: order.length ? 'Anyone else? Buzz!' : 'Buzz!',
    answering: '',
    finished: 'Nobody got it',
    over: 'That is the end',
  };
  return [calls[state]];
}

/**
 * @param {Quiz['order'][number]} press
 * @param {number} place
 * @param {Quiz} quiz
 * @param {Someone[]} seats
 */
function buzzer({ seat, text, mark }, place, { answering }, seats) {
  const badge = mark ? element('b', { role: 'img', 'aria-label': mark }, MARKS[mark]) : element('b', {}, `${place + 1}`);
  const name = element('p', { class: 'who' }, ...nameOf(seats[seat]));
  const tile = coloured('li', seats[seat], name, element('p', {}, badge, ` ${text}`));
  tile.style.setProperty('--letters', `${seats[seat].name.length + (seats[seat].bot ? 3 : 0)}`);
  tile.dataset.mark = seat === answering ? 'current' : mark;
  return tile;
}

/** As large as fits. A word is broken only if the question would otherwise be hard to read. */
function fitQuestion() {
  const [card, asked] = [byId('card'), byId('asked')];
  /** @param {number} least */
  const fitsAbove = (least) => {
    for (let rem = LARGEST; rem >= least; rem *= SHRINK) {
      asked.style.fontSize = `${rem}rem`;
      if (asked.offsetHeight <= card.clientHeight && asked.scrollWidth <= asked.clientWidth) return true;
    }
    return false;
  };
  asked.style.overflowWrap = 'normal';
  if (fitsAbove(LEAST_WITH_WHOLE_WORDS)) return;
  asked.style.overflowWrap = 'anywhere';
  fitsAbove(LEAST);
}

new ResizeObserver(fitQuestion).observe(byId('card'));
