"""The end of a match: who took part and won, and a party's points. It edits the host's draft."""

from engine import const
from handheld.link.extra.standings import is_bot, party_standings
from handheld.link.feats import Feats, places
from handheld.link.packet import BOTS, NAMELESS, RESULT

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.packet import Roster

_WIN = const(5)
_SECOND = const(2)


def conclude(draft: "Roster", game: "Game", feats: Feats) -> None:
    draft.stage = RESULT
    draft.last_match, draft.last_mode = draft.match, draft.mode
    slots = [1 << player & 255 for player in draft.seated()]
    draft.took_part = sum(slots) & draft.members
    draft.won = sum(slots[seat] for seat in game.winners())
    if draft.in_party:
        _award(draft, game)
        draft.played |= 1 << draft.mode & draft.playlist
        _note_feats(draft, feats)


def _note_feats(draft: "Roster", match: Feats) -> None:
    party, by_slot = Feats(draft.feats), [0] * 8
    players, points = party_standings(draft)
    for player, place in zip(players, places(points, False)):
        if player < BOTS:
            by_slot[player] = place
    party.note_places(by_slot)
    buzzer = draft.seats[match.buzzer & 7]
    if buzzer < BOTS:
        party.note_buzz(match.buzz_ms, buzzer)


def _award(draft: "Roster", game: "Game") -> None:
    """A handicap speeds up races; in the other games it is a floor under the points."""
    scores, winners, ranked = game.scores(), game.winners(), game.seats(~game.unranked_seats)
    rest = [scores[seat] for seat in ranked if seat not in winners]
    second = (min if game.LOWEST_WINS else max)(rest) if winners and len(rest) > 1 else None
    bots_are_paid = draft.played >> draft.mode & 1  # they played this game on another branch too
    for seat in ranked:
        player = draft.seats[seat]
        points = _WIN if seat in winners else _SECOND if scores[seat] == second else 0
        if player < BOTS and not game.RACES:
            points = max(points, min(draft.profile(player).boost, 4))
        if not (player == NAMELESS or is_bot(player) and bots_are_paid):
            draft.points[player] = min(draft.points[player] + points, 255)
