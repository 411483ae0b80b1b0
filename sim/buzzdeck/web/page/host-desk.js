// The host's desk: what it knows, what its buttons and keys do, and when it gives way to the phone's page.
import { drawControls, drawLine, drawScores } from './host-controls.js';
import { drawQuestions, drawScript } from './host-questions.js';
import { part } from './parts.js';
import { patch } from './patch.js';
import { refuseStrayClicks } from './presses.js';

/** @import { Description } from './description.js' */
/** @import { Bulletin } from './screen.js' */

/**
 * @typedef {object} Report as web/quiz/seat.py makes it
 * @property {boolean} seated
 * @property {boolean} distracted another game is on, or the link is lost
 * @property {string} leader who leads the table, or '' if this page does
 * @property {string[]} guests
 * @property {boolean} canStart
 * @property {Description | null} table the quiz, if this page has a seat in it
 * @property {Record<string, number>} moves the actions that are open, by names such as "arm" and "give 3"
 */

/** @typedef {{questions: {text: string, answer: string}[], shared: boolean}} Script */
/** @typedef {{play: (action: number) => void, start: () => void, changeRole: () => void}} Actions */

/**
 * All that the desk's parts draw from.
 * @typedef {object} View
 * @property {Script} script
 * @property {Report | null} report null without a seat
 * @property {Description | null} table
 * @property {boolean} covered the answers are hidden
 * @property {(name: string, label: string, looks?: Looks) => HTMLElement} button for a move, or for "start"
 */

/** @typedef {{role?: string, key?: string, spoken?: string, sure?: string}} Looks `sure` is asked first */

export class Desk {
  #root = part('div', { id: 'desk' });
  #back = this.#plain('Back to the quiz', () => this.#giveWay(false));
  #wantsSeat;
  /** @type {Actions | null} */
  #actions = null;
  /** @type {{script: Script, report: Report | null, bulletin: Bulletin | null}} */
  #known = { script: { questions: [], shared: false }, report: null, bulletin: null };
  #covered = false;
  #listed = false;
  #doubted = ''; // the move whose button has asked whether the host is sure

  /**
   * @param {HTMLElement} stage the phone's
   * @param {boolean} wantsSeat
   */
  constructor(stage, wantsSeat) {
    this.#wantsSeat = wantsSeat;
    this.#back.id = 'to-desk';
    stage.before(this.#root, this.#back);
    refuseStrayClicks(this.#root);
    // A clicked button does not take the focus, so Space still means the next step.
    this.#root.onmousedown = (event) => /** @type {Element} */ (event.target).closest('button') && event.preventDefault();
    window.addEventListener('keydown', (event) => this.#key(event), true);
    this.#giveWay(false);
  }

  /** @param {Actions} actions */
  connect(actions) {
    this.#actions = actions;
    this.#draw();
  }

  /** @param {{script?: Script, report?: Report, bulletin?: Bulletin}} news */
  show(news) {
    if (news.report) this.#follow(news.report, this.#known.report);
    Object.assign(this.#known, news);
    this.#draw();
  }

  /**
   * @param {Report} report
   * @param {Report | null} before
   */
  #follow({ distracted, table }, before) {
    const hasBegun = table?.over === false && before?.table?.over !== false; // perhaps from the table menu
    if (hasBegun || distracted !== Boolean(before?.distracted)) this.#giveWay(distracted);
    if (table?.event.number !== before?.table?.event.number) this.#doubted = '';
  }

  /** @param {boolean} toThePhone */
  #giveWay(toThePhone) {
    document.body.dataset.host = toThePhone ? 'phone' : 'desk';
  }

  #draw() {
    const { script, report, bulletin } = this.#known;
    const table = report?.table ?? (bulletin?.description?.quiz ? bulletin.description : null);
    /** @type {View} */
    const view = { script, report, table, covered: this.#covered, button: (...looks) => this.#button(...looks) };
    patch(this.#root, [
      this.#drawHeader(),
      part('div', 'asking', drawQuestions(view), this.#listed && drawScript(view), drawControls(view, this.#wantsSeat)),
      part('div', 'judging', drawLine(view), drawScores(view)),
    ]);
  }

  #drawHeader() {
    const { questions, shared } = this.#known.script;
    const tools = [
      part('a', { class: 'pill', href: 'screen', target: '_blank' }, 'Open the big screen'),
      questions.length && this.#plain(this.#covered ? 'Show answers' : 'Hide answers', () => (this.#covered = !this.#covered)),
      (questions.length || shared) && this.#plain(this.#listed ? 'Close the list' : listLabel(this.#known.script), () => (this.#listed = !this.#listed)),
      this.#wantsSeat && this.#plain('Table menu', () => this.#giveWay(true)),
      this.#wantsSeat
        ? this.#button('role', 'Give up my seat', { sure: 'Really, and only see the answers?' })
        : this.#button('role', 'Run the quiz from here'),
    ];
    return part('header', {}, part('h1', {}, 'Quiz host'), part('div', 'tools', ...tools));
  }

  /**
   * @param {string} label
   * @param {() => unknown} act
   */
  #plain(label, act) {
    const button = part('button', { class: 'pill', type: 'button' }, label);
    button.onclick = () => {
      act();
      this.#draw();
    };
    return button;
  }

  /**
   * @param {string} name
   * @returns {(() => void) | null} null if it cannot be done now
   */
  #deed(name) {
    const [actions, report] = [this.#actions, this.#known.report];
    if (!actions) return null;
    if (name === 'role') return actions.changeRole;
    if (name === 'start') return report?.canStart ? actions.start : null;
    return report && name in report.moves ? () => actions.play(report.moves[name]) : null;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {Looks} looks
   */
  #button(name, label, { role = 'plain', key, spoken, sure } = {}) {
    const doubted = sure && this.#doubted === name;
    const named = { class: 'pill', type: 'button', 'data-role': doubted ? 'danger' : role };
    const button = part('button', named, doubted ? sure : label, key && part('kbd', { 'aria-hidden': 'true' }, key));
    if (key) button.setAttribute('aria-keyshortcuts', key);
    if (spoken) button.setAttribute('aria-label', spoken);
    button.toggleAttribute('disabled', !this.#deed(name));
    button.onclick = ({ detail }) => {
      if ((key || sure) && detail > 1) return; // a double click must not mark two, or confirm itself
      this.#doubted = sure && !doubted ? name : '';
      if (!this.#doubted) this.#deed(name)?.();
      this.#draw();
    };
    return button;
  }

  /** @param {KeyboardEvent} event the phone's page, which is hidden, must not act on it */
  #key(event) {
    if (document.body.dataset.host !== 'desk' || document.querySelector('dialog[open]')) return;
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === ' ' && document.activeElement?.matches('button:enabled')) return;
    // On a keyboard of another script, it is the key in that letter's place.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    const button = this.#root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  }
}

/** @param {Script} script */
function listLabel({ questions }) {
  return questions.length ? 'All questions' : 'Use my phone';
}
