"""The end of a match: who took part and won, and a party's points. It edits the host's draft."""

from engine import const
from handheld.link.feats import Feats, places
from handheld.link.packet import NO_SLOT, RESULT

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.packet import Roster

_WIN = const(5)
_SECOND = const(2)


def conclude(draft: "Roster", game: "Game", feats: Feats) -> None:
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
