// The types of a game's description, which sim/buzzdeck/describe/ makes. See docs/descriptions.md.
// Every field is always there. Text that does not apply is "", and a number or object is null.

/**
 * @typedef {object} Description
 * @property {string} mode Its name, such as "go-shark".
 * @property {string} title
 * @property {string} goal How to win, in a sentence or two.
 * @property {{one: string, many: string}} unit Of the score: "card" and "cards".
 * @property {boolean} lowestWins
 * @property {boolean} team Everyone wins or loses together.
 * @property {number | null} par A team's, in rounds.
 * @property {number | null} stars From 1 to 3, for a team that has finished.
 * @property {number | null} round The round or trick being played, from 1.
 * @property {string} progress "Round 2 of 4", "Trick 7", "12 cards left".
 * @property {boolean} over
 * @property {number[]} winners Seats. Empty until it is over, and for a team that lost.
 * @property {string} outcome Once it is over: "Ada wins with 12 cards."
 * @property {number | null} seat Whose view it is; null for the public's.
 * @property {Player[]} players By seat.
 * @property {Pile[]} piles In the order to draw them.
 * @property {Listing | null} listing A numbered list to show on the table.
 * @property {string} prompt What this seat should do now, or whom it waits for.
 * @property {string} hint A line of teaching to go with the prompt.
 * @property {Choice[]} choices One for each legal action, the likely ones first.
 * @property {Race | null} race While speed decides, show this in place of the choices.
 * @property {GameEvent} event The last thing that happened.
 * @property {Quiz} [quiz] Only quiz night has it.
 */

/**
 * @typedef {object} Quiz See docs/quiz.md. People are given by seat.
 * @property {'choosing' | 'ready' | 'reading' | 'armed' | 'answering' | 'finished' | 'over'} state
 * @property {number} question From 1; 0 before the first.
 * @property {number} limit 0 for none.
 * @property {number | null} master
 * @property {number | null} answering
 * @property {number | null} right
 * @property {{seat: number, ms: number | null, text: string, mark: '' | 'right' | 'wrong'}[]} order
 * @property {number[]} ranked
 */

/**
 * @typedef {object} Listing
 * @property {string} label
 * @property {Row[]} rows
 */

/**
 * @typedef {object} Row
 * @property {string} text
 * @property {string} figure Such as a time.
 * @property {'' | 'current' | 'right' | 'wrong'} mark
 */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {number} score
 * @property {string} scoreText With its unit: "1 card".
 * @property {number} cards How many are in the hand.
 * @property {boolean} awaited
 * @property {boolean} out Takes no part for now: safe, out, or sitting out a race.
 * @property {string} note A word or two: "safe", "out".
 */

/**
 * "hand" is the viewer's own. "front" lies before its `owner`, who may be the viewer. "offer" holds
 * cards that are there only to be chosen from.
 *
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} label
 * @property {"hand" | "middle" | "front" | "offer"} place
 * @property {number | null} owner
 * @property {number} count All of its cards: those in `cards`, and the `backs`.
 * @property {Card[]} cards Those that are face up, from left to right.
 * @property {number} backs Those that are face down, or covered.
 * @property {boolean} stacked Draw one heap, with any face-up card on top, and not a spread.
 * @property {Group[]} groups If there are any, each face-up card is in just one, in order.
 * @property {string} note Such as a hand's sum: "45 fit - 10 misfit = 35".
 */

/**
 * @typedef {object} Group
 * @property {string} label "Run", "Set", "Misfits".
 * @property {string[]} cards Their ids.
 * @property {boolean} fits Whether they count for their holder.
 * @property {number} points Below 0 for misfits.
 */

/** @typedef {"drawn" | "received" | "wild" | "winning" | "chosen" | "tied" | "misfit"} Mark */

/**
 * @typedef {object} CardBase
 * @property {string} id Unique in the description, and the same for as long as the card stays put.
 * @property {string} name In words: "blue dotted head".
 * @property {Mark[]} marks
 */

/**
 * `pictures` go clockwise from the top: 8, or 6 in the easy deck. Triplet shows 4, or 3. A picture's
 * id is its place, from 0 to 56, in NAMES of lib/handheld/art/pictures.py. With `deck`, it is of
 * the picture games' deck, which a pack may replace. Without, it is always our own.
 *
 * @typedef {{id: number, name: string, deck?: boolean}} Picture
 * @typedef {CardBase & {kind: "pictures", pictures: Picture[]}} PicturesCard
 * @typedef {CardBase & {kind: "picture", picture: Picture}} PictureCard One alone, such as a race's answer.
 */

/**
 * A creature's `index` is its place, from 0 to 47, in lib/handheld/screens/ocean.py. Its `number` is
 * 1 to 8, and its `depth` is in metres. `ability` is "" in Go Shark.
 *
 * @typedef {"shark" | "fish" | "mammal" | "crunchy" | "squishy" | "bird"} OceanType
 * @typedef {CardBase & {kind: "creature", index: number, creature: string, type: OceanType,
 *   number: number, depth: number, upright: boolean, ability: string}} CreatureCard
 * @typedef {CardBase & {kind: "type", type: OceanType, ability: string}} TypeCard A whole type.
 * @typedef {CardBase & {kind: "way", upright: boolean}} WayCard Only which way up a card is.
 */

/**
 * @typedef {"blue" | "purple" | "red"} Colour
 * @typedef {"dots" | "stripes" | "zigzags"} Pattern
 * @typedef {CardBase & {kind: "lizard", part: "head" | "body" | "tail", colour: Colour,
 *   pattern: Pattern}} LizardCard
 * @typedef {CardBase & {kind: "die", colour: Colour, pattern: Pattern}} DieCard
 */

/**
 * A `rank` is 1 to 12, and the card is worth `points`: 5, 10, or 20 if it is wild.
 *
 * @typedef {CardBase & {kind: "number", rank: number, suit: "up" | "down" | "left" | "right",
 *   points: number}} NumberCard
 * @typedef {CardBase & {kind: "action", action: "tax" | "collector" | "pile-run" | "wrecker",
 *   text: string}} ActionCard
 * @typedef {CardBase & {kind: "text", text: string}} TextCard For a mode with no art of its own.
 */

/**
 * @typedef {PicturesCard | PictureCard | CreatureCard | TypeCard | WayCard | LizardCard | DieCard
 *   | NumberCard | ActionCard | TextCard} Card
 */

/**
 * @typedef {object} Choice
 * @property {number} action
 * @property {string} label Unlike any other's, and whole by itself: "Ask Ada for fish".
 * @property {string} short Enough once its card or group is picked: "Ask Ada".
 * @property {string} detail What it does or risks.
 * @property {string[]} cards Touching any of these cards offers it.
 * @property {string | null} pile Touching this pile offers it.
 * @property {number | null} player Whom it is about.
 * @property {string} group The first of two steps, shared with others: "Ask for fish".
 * @property {boolean} final It cannot be undone, so a stray touch must not take it.
 * @property {boolean} minor It changes no result, and may be tucked away.
 */

/**
 * @typedef {object} Race
 * @property {"match" | "slap"} kind
 * @property {number} number Changes with each new race.
 * @property {boolean} open Whether this seat may claim now.
 * @property {Touch[]} touches For a match: the pictures that can be touched, while it is open.
 * @property {number | null} slap For a slap: its action, while it is open.
 * @property {string} label For the slap's button.
 * @property {boolean} urgent Someone has smashed, and everyone must follow.
 * @property {number} miss The action for a false start.
 * @property {number} limitMs 0 for no limit.
 * @property {string} wrong What to say after a wrong claim, with its cost.
 */

/**
 * @typedef {object} Touch
 * @property {string} card
 * @property {number} picture
 * @property {number} action Several touches may share one, such as `miss`.
 * @property {string} label "sun, on Ada's card".
 */

/**
 * @typedef {object} GameEvent
 * @property {number} number Changes with each new event.
 * @property {string} kind "dealt" for a deal; otherwise the mode's own word, such as "won".
 * @property {string} text A sentence, or a few.
 * @property {number | null} actor
 * @property {number} pauseMs How long the table stops for it. If 0, play goes straight on.
 * @property {Reveal[]} reveals
 * @property {Time[]} times The race's presses: right ones first, fastest first.
 */

/**
 * @typedef {{seat: number | null, cards: Card[], note: string}} Reveal
 * @typedef {{seat: number, ms: number, wrong: boolean, text: string}} Time
 */

export {};
