"""Keeps the positions in which a number is at its highest, as it is late in a long match.

A screen that has room for round 9 may have none for round 10.
"""

from collections.abc import Hashable

from buzzdeck.check.shape import fields_of
from engine.game import HIDDEN, NOBODY, Game

_MARK_AS_ZERO = bytes(range(HIDDEN)) + b"\0"  # games use HIDDEN for "none" too


class Peaks:
    def __init__(self, kind: type[Game]) -> None:
        self._fields = fields_of(kind)
        self._highest: dict[Hashable, tuple[int, Game, int]] = {}

    def note(self, game: Game) -> None:
        state = game.state.translate(_MARK_AS_ZERO)
        rows = {name: state[span.start : span.stop] for name, span in self._fields.items()}
        rows[""] = bytearray(map(game.size, range(min(NOBODY, game.PILES))))
        phase, waiting, players = game.phase, game.waiting, game.players
        first_awaited = max((waiting & -waiting).bit_length() - 1, 0)
        for name, row in rows.items():
            value = max(row, default=0)
            seat = row.index(value) % players if len(row) == NOBODY else first_awaited
            key = name, phase, players == 8, waiting >> seat & 1
            if key not in self._highest or value > self._highest[key][0]:
                self._highest[key] = value, game, seat

    def seats(self) -> dict[Game, set[int]]:
        """For each such position, the seats whose number it is."""
        seats: dict[Game, set[int]] = {}
        for _, game, seat in self._highest.values():
            seats.setdefault(game, set()).add(seat)
        return seats
