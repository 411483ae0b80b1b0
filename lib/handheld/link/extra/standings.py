"""Who is ahead in a party."""

from engine import const
from handheld.link.packet import BOTS, FORMER, PLAYERS

if False:  # for annotations only
    from handheld.link.packet import Roster

_MOST = const(8)  # as many as a screen lists


def party_standings(roster: "Roster") -> tuple[list[int], list[int]]:
    """The players, best first, and their points. One who missed the last game still counts."""
    points = roster.points
    players = [each for each in range(PLAYERS) if points[each] or roster.seat_of(each) >= 0]
    players.sort(key=lambda player: player - PLAYERS * points[player])
    return players[:_MOST], [points[player] for player in players[:_MOST]]


def is_bot(player: int) -> bool:
    return BOTS <= player < FORMER
