// The questions and answers on the host's desk.
import { part } from './parts.js';
import { questionNumber } from './screen-words.js';

/** @import { View } from './host-desk.js' */

const LONG = 200; // characters, beyond which a question gets smaller type

/**
 * @param {string} kind
 * @param {string} text from the file
 */
function typed(kind, text) {
  return part('p', { class: `${kind} typed`, dir: 'auto' }, text);
}

/**
 * @param {string} answer
 * @param {boolean} covered
 */
function drawAnswer(answer, covered) {
  if (covered || !answer) return part('p', 'answer absent', covered ? 'Hidden' : 'The file has no answer');
  return typed('answer', answer);
}

/**
 * A region that may scroll, so the keyboard must be able to reach it.
 * @param {string} kind
 * @param {string} heading
 * @param {import('./parts.js').Child[]} children
 */
export function panel(kind, heading, ...children) {
  return part('section', { class: `${kind} panel`, tabindex: '0', 'aria-label': heading }, part('h2', {}, heading), ...children);
}

/** @param {View} view */
export function drawQuestions({ script: { questions }, table, covered }) {
  const quiz = table?.quiz;
  if (!quiz || quiz.state === 'over') {
    const source = questions.length
      ? `The file has ${questions.length} question${questions.length > 1 ? 's' : ''}. The TV shows each as you ask it, and only this page has the answers.`
      : 'You read your own questions aloud. To put them on the TV, start the party with --questions FILE.csv.';
    return part('div', 'questions', panel('now', table ? 'The quiz is over' : 'Before the quiz', part('p', 'text', table?.outcome || source)));
  }
  const [now, next] = [questions[quiz.question - 1], questions[quiz.question]];
  const aloud = quiz.question ? 'Ask your own question aloud.' : 'No question is up yet.';
  const current = now ? [typed(now.text.length > LONG ? 'text long' : 'text', now.text), drawAnswer(now.answer, covered)] : [part('p', 'text', aloud)];
  const coming = next ? [typed('text', next.text), drawAnswer(next.answer, covered)] : [part('p', 'text', 'The file has no more. End the quiz, or go on with questions of your own.')];
  const isLast = quiz.limit && quiz.question >= quiz.limit;
  return part(
    'div',
    'questions',
    panel('now', questionNumber(quiz, questions.length) || 'Ready', ...current),
    questions.length && !isLast && panel('next', quiz.question ? 'Next' : 'First', ...coming),
  );
}

/** @param {View} view for checking that the file was read as it was meant */
export function drawScript({ script: { questions, shared }, covered }) {
  const rows = questions.map(({ text, answer }) => part('li', {}, typed('text', text), drawAnswer(answer, covered)));
  const code = part('img', { src: 'host-qr.svg', alt: "A QR code of the host's private link" });
  return panel(
    'script',
    'For you alone',
    shared && !covered && part('figure', {}, code, part('figcaption', {}, 'This page, on your own phone')),
    rows.length && part('ol', {}, ...rows),
  );
}
