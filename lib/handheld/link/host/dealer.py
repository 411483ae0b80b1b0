"""Between matches: the leader's choice, the ready check, the deal, and a party's points."""

from engine import const
from engine.catalog import mode_row, mode_rows, rules
from engine.newgame import new_game
from engine.options import pack, unpack
from handheld.fields import bits, count, word_at
from handheld.link.feats import Feats, places
from handheld.link.packet import (
    AGAIN,
    BRIEFING,
    LOBBY,
    MATCH,
    NO_SLOT,
    PARTY,
    RESULT,
    RESUME,
    START,
    START_NOW,
    STATE_LIMIT,
    TO_LOBBY,
)
from handheld.link.readiness import lacking, next_in_party, unready

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.packet import Record, Roster, Status

_WIN = const(5)
_SECOND = const(2)
_DEFAULTS = b"\xff\xff\xff"  # no option allows this value


def attend(
    draft: "Roster", record: "Record", leader: "Status | None", seed: int
) -> "tuple[Game, int] | None":
    """Edits the host's draft. Returns a new match and its seed, if one begins."""
    if draft.stage == MATCH:
        if record.game:
            _conclude(draft, record.game, Feats(record.feats))
        return None
    order = 0
    if leader and leader.order >= START and leader.order_number == draft.orders:
        draft.orders = draft.orders + 1 & 255
        order = leader.order
        _obey(draft, order, leader.details)
    if draft.stage != BRIEFING or lacking(draft, draft.mode):
        return None
    if order == START_NOW or not unready(draft):
        return _deal(draft, seed), seed
    return None


def _obey(draft: "Roster", order: int, details: memoryview) -> None:
    modes = len(mode_rows())
    if order == TO_LOBBY:
        draft.stage = LOBBY
    elif order == START and details[0] < modes:
        draft.in_party = False
        _set_table(draft, details[1], details[2])
        _brief(draft, details[0], details[3:])
    elif order == PARTY and word_at(details, 0) & (1 << modes) - 1:
        draft.playlist = word_at(details, 0) & (1 << modes) - 1
        draft.played = draft.playlist  # which starts it afresh
        _set_table(draft, details[2], details[3])
        _go_on_with_party(draft)
    elif order == RESUME and draft.playlist or order == AGAIN and draft.in_party:
        _go_on_with_party(draft)
    elif order == AGAIN and draft.stage == RESULT:
        draft.stage = BRIEFING


def _set_table(draft: "Roster", players: int, level: int) -> None:
    draft.players = min(players, 8)
    draft.bots = max(draft.players - count(draft.members), 0)
    draft.level = min(level, 2)


def _brief(draft: "Roster", mode: int, options: "bytes | memoryview") -> None:
    draft.stage, draft.mode = BRIEFING, mode
    draft.options[:] = options


def _go_on_with_party(draft: "Roster") -> None:
    if draft.played == draft.playlist:
        draft.played = 0
        draft.points[:] = draft.bot_points[:] = bytes(8)
        draft.feats[:] = bytes(Feats.SIZE)
    draft.in_party = True
    _brief(draft, next_in_party(draft), _DEFAULTS)


def _deal(draft: "Roster", seed: int) -> "Game":
    name, _, fewest, _ = mode_row(draft.mode)
    people = bits(draft.present() & ~draft.removed)
    # A newcomer takes a bot's place, and no bot takes the place of someone who has left.
    players = max(min(draft.players, len(people) + draft.bots), len(people), fewest)
    options = rules(draft.mode).options(players)
    values = unpack(options, draft.options)  # one more player can rule a value out
    game = new_game(name, players, seed, {each[0]: value for each, value in zip(options, values)})
    once = [value * (each[0] != "practice") for each, value in zip(options, values)]
    if once != values:
        draft.options[:] = pack(once)
    if len(game.state) > STATE_LIMIT:
        raise ValueError("the state of %s does not fit a packet" % name)
    draft.stage, draft.players = MATCH, players
    draft.match = draft.match % 255 + 1
    draft.rules = word_at(draft.prints, draft.mode)
    draft.seats[:] = bytes((people + [NO_SLOT] * 8)[:8])
    return game


def _conclude(draft: "Roster", game: "Game", feats: Feats) -> None:
    draft.stage = RESULT
    draft.last_match, draft.last_mode = draft.match, draft.mode
    slots = [1 << slot & draft.members for slot in draft.seats]
    draft.took_part = sum(slots)
    draft.won = sum(slots[seat] for seat in game.winners())
    if draft.in_party:
        draft.played |= 1 << draft.mode
        _award(draft, game)
        _note_feats(draft, feats)


def _note_feats(draft: "Roster", match: Feats) -> None:
    party, by_slot = Feats(draft.feats), [0] * 8
    for slot, place in zip(draft.seats, places(draft.party_points(), False)):
        if slot != NO_SLOT:
            by_slot[slot] = place
    party.note_places(by_slot)
    party.note_buzz(match.buzz_ms, draft.seats[match.buzzer & 7])


def _award(draft: "Roster", game: "Game") -> None:
    """A handicap speeds up races; in the other games it is a floor under the points."""
    scores, winners = game.scores(), game.winners()
    rest = [scores[seat] for seat in game.seats() if seat not in winners]
    second = (min if game.LOWEST_WINS else max)(rest) if winners and len(rest) > 1 else None
    for seat in game.seats():
        points = _WIN if seat in winners else _SECOND if scores[seat] == second else 0
        slot = draft.seats[seat]
        if slot == NO_SLOT:
            draft.bot_points[seat] += points
        else:
            floor = 0 if game.RACES else min(draft.profile(slot).boost, 4)
            draft.points[slot] += max(points, floor)
