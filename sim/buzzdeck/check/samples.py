"""What the matches leave for the other checks: positions that differ, and the opening moves."""

from collections.abc import Hashable
from typing import NamedTuple

from engine.game import Game


class Move(NamedTuple):
    before: bytes
    seat: int
    action: int
    after: bytes


class Samples:
    def __init__(self) -> None:
        self.deals: list[Game] = []
        self.moves: list[Move] = []
        self.stocks: set[int] = set()  # the piles that were shuffled
        self._kinds: list[Game] = []
        self._variants: list[Game] = []
        self._met: set[Hashable] = set()

    def is_new(self, game: Game) -> bool:
        return not self._met.issuperset(_traits(game))

    def keep(self, game: Game) -> None:
        traits = _traits(game)
        (self._variants if traits[0] in self._met else self._kinds).append(game)
        self._met.update(traits)

    def positions(self, most: int) -> list[Game]:
        """One of every kind, and variants from all through the matches to make up the number."""
        room, variants = max(most - len(self._kinds), 0), self._variants
        if room < len(variants):
            variants = [variants[index * len(variants) // room] for index in range(room)]
        return self._kinds + variants


def _traits(game: Game) -> list[Hashable]:
    """Its kind, and then what else may change how it looks."""
    kind = game.phase, game.event
    hand = max(map(game.size, range(min(game.players, game.PILES))))
    return [
        (kind, "table", game.players == 8, min(game.waiting.bit_count(), 3)),
        (kind, "players", game.players),
        (kind, "options", bytes(game.option)),
        (game.phase, "hand", hand),
        (game.event, "detail", game.detail.bit_length()),
        (game.event, "extra", game.extra.bit_length()),
        (game.event, "actor", game.actor),
    ]
