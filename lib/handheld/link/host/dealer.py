"""Between matches: the leader's choice, the ready check and the deal."""

from engine.catalog import mode_row, mode_rows, rules
from engine.newgame import new_game
from engine.options import pack, unpack
from handheld.fields import bits, count, word_at
from handheld.link.feats import Feats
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
    from handheld.link.packet import Roster, Status

_DEFAULTS = b"\xff\xff\xff"  # no option allows this value


def attend(draft: "Roster", leader: "Status | None", seed: int) -> "tuple[Game, int] | None":
    """Edits the host's draft. Returns a new match and its seed, if one begins."""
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
