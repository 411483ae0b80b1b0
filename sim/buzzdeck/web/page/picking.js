// What the player has touched but not yet played: a card, a pile, a group, or a choice to confirm.

/** @import { Choice } from './description.js' */
/** @typedef {{card?: string, pile?: string, group?: string, action?: number}} Target just one of them */

export class Picking {
  #onChange;
  #moment = -1;
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Target | null} */
  #target = null;
  /** @type {number | null} whose card to show in a race, when there is no room for all */
  #rival = null;

  /** @param {(picked: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get target() { return this.#target; }
  get rival() { return this.#rival; }

  /** @returns {Choice[]} those that no card or pile offers */
  get loose() { return this.#choices.filter((each) => !each.cards.length && !each.pile); }

  /** @param {import('./scene.js').Play | null} play a pick lasts for as long as it can be played */
  follow(play) {
    /** @type {Choice[]} */
    const choices = play?.table && !play.table.race ? play.table.choices : [];
    this.#choices = choices.filter((each) => !each.minor);
    const stale = play?.moment !== this.#moment;
    if (this.#target && (stale || !this.offeredBy(this.#target).length)) this.#target = null;
    this.#moment = play?.moment ?? -1;
  }

  /** @param {Target} target */
  offeredBy({ card, pile, group, action }) {
    if (group) return this.loose.filter((each) => each.group === group);
    return this.#choices.filter(
      (each) => (card && each.cards.includes(card)) || (pile && each.pile === pile) || each.action === action,
    );
  }

  /** @param {Target} target */
  holds(target) {
    return JSON.stringify(target) === JSON.stringify(this.#target);
  }

  /** @param {Target} target */
  toggle(target) {
    this.#target = this.holds(target) ? null : target;
    this.#onChange(Boolean(this.#target));
  }

  cancel() {
    if (this.#target) this.toggle(this.#target);
  }

  /** @param {number | null} seat */
  face(seat) {
    this.#rival = seat;
    this.#onChange(false);
  }
}
