"""Party night: a playlist of modes with one scoreboard."""

from engine import const
from engine.catalog import mode_rows

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.wire import Record

_WIN = const(5)
_SECOND = const(2)


def playlist(mask: int) -> list[int]:
    return [mode for mode in range(len(mode_rows())) if mask >> mode & 1]


def award(record: "Record", game: "Game") -> None:
    """A handicap speeds up races; in the other games it is a floor under the points."""
    scores, winners = game.scores(), game.winners()
    rest = [scores[seat] for seat in game.seats() if seat not in winners]
    second = (min if game.LOWEST_WINS else max)(rest) if winners and len(rest) > 1 else None
    for seat in game.seats():
        points = _WIN if seat in winners else _SECOND if scores[seat] == second else 0
        record.points[seat] += points if game.RACES else max(points, record.boost(seat))
