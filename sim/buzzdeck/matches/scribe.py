"""Writes down the matches that handhelds show."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from buzzdeck.matches.match import Match, options_of, same_position
from engine.game import Game
from handheld.fields import word_at
from handheld.link.packet import BRANCH_BITS

if TYPE_CHECKING:
    from buzzdeck.hardware.unit import Unit


def _follows(before: Game, seat: int, action: int, after: Game) -> bool:
    """It may not, if the table went on as a branch from some other move."""
    expected = type(before)(bytearray(before.state))
    if expected.allows(seat, action):
        expected.play(seat, action)
    return same_position(expected, after)


class Scribe:
    def __init__(self) -> None:
        self.matches: list[Match] = []
        self.games: list[Game] = []  # each match's latest state
        self.missed = False  # a match went on while none of the handhelds heard it
        self._match = (-1, -1)
        self._deals: set[tuple[int, ...]] = set()  # by seed too, since match numbers come round

    def observer(self, unit: "Unit") -> Callable[[Any], None]:
        return lambda replica: self._note(unit, replica.table, replica.shown)

    def _note(self, unit: "Unit", table: int, record: Any) -> None:
        game, last = record.game, int.from_bytes(record.last)
        if not game:
            return
        match = (table >> BRANCH_BITS, record.roster.match)
        if not (record.moves or any(record.counters) or (*match, last) in self._deals):
            self._match = match
            self._deals.add((*match, last))
            name = unit.importer.load("engine.catalog").mode_row(game.state[0])[0]
            self.matches.append(Match(name, game.players, last, options_of(game)))
            self.games.append(game)
        if match != self._match:
            return
        ahead = (record.moves - len(self.matches[-1].moves)) % 256
        seat, before = last >> 16, self.games[-1]
        if ahead == 1 and _follows(before, seat, last & 0xFFFF, game):
            time = word_at(record.times, seat) if before.racing() and seat < 8 else 0
            self.matches[-1].moves.append((seat, last & 0xFFFF, time))
            self.games[-1] = game
        elif 0 < ahead < 128:
            self.missed = True
