"""A match as its seed and its moves, and what came of it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from buzzdeck.matches import first_rulings, second_rulings
from engine.catalog import BUILT_IN
from engine.game import Game
from engine.newgame import new_game
from engine.options import row_of, unpack

LEVELS = ("easy", "middling", "sharp")
VERSION = 3  # of the records that hold today's matches


def options_of(game: Game) -> dict[str, int]:
    options = game.options(game.players)
    return {each[0]: value for each, value in zip(options, unpack(options, row_of(game)))}


def same_position(one: Game, other: Game) -> bool:
    """Of one match. The first byte is its row, which differs if handhelds have other packs."""
    return one.state[1:] == other.state[1:]


@dataclass
class Match:
    mode: str
    players: int
    deal: int  # the seed that the rules were given
    options: dict[str, int]
    moves: list[tuple[int, int, int]] = field(default_factory=list)  # seat, action, reaction ms
    notes: dict[str, Any] = field(default_factory=dict)  # reported as they are, such as "seed"
    revised: bool = True  # False for the rulings of version 1 records
    version: int = VERSION
    row: int = BUILT_IN  # that an added game's digest is taken in, whichever it was played in

    def start(self) -> Game:
        settings = self.mode, self.players, self.deal, self.options
        if not self.revised:
            return first_rulings.new_game(*settings)
        return second_rulings.new_game(*settings) if self.version == 2 else new_game(*settings)

    def replay(self) -> Iterator[Game]:
        """The same game object, after the deal and then after each move."""
        game = self.start()
        yield game
        for seat, action, _ in self.moves:
            game.apply(seat, action)
            yield game

    def digest(self, game: Game) -> str:
        row = game.state[0] if game.state[0] < BUILT_IN else self.row
        return hashlib.sha256(bytes([row]) + game.state[1:]).hexdigest()[:16]

    def report(self, game: Game) -> dict[str, Any]:
        """What `sim --json` prints, given the final state."""
        return {
            "mode": self.mode,
            "seed": self.deal,
            "players": self.players,
            "options": self.options,
            "scores": game.scores(),
            "winners": game.winners() if game.over() else [],
            "actions": len(self.moves),
            "digest": self.digest(game),
            **self.notes,
        }
