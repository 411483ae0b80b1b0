"""A match as its seed and its moves, and what came of it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from engine.game import Game
from engine.newgame import new_game
from handheld.link.desk.finder import BRANCH_BITS

LEVELS = ("easy", "middling", "sharp")


def options_of(game: Game) -> dict[str, int]:
    return {each[0]: game.option[index] for index, each in enumerate(game.options(game.players))}


@dataclass
class Match:
    mode: str
    players: int
    deal: int  # the seed that the rules were given
    options: dict[str, int]
    moves: list[tuple[int, int, int]] = field(default_factory=list)  # seat, action, reaction ms
    notes: dict[str, Any] = field(default_factory=dict)  # reported as they are, such as "seed"

    def start(self) -> Game:
        return new_game(self.mode, self.players, self.deal, self.options)

    def replay(self) -> Iterator[Game]:
        """The same game object, after the deal and then after each move."""
        game = self.start()
        yield game
        for seat, action, _ in self.moves:
            game.apply(seat, action)
            yield game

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
            "digest": hashlib.sha256(game.state).hexdigest()[:16],
            **self.notes,
        }


def _follows(before: Game, seat: int, action: int, after: Game) -> bool:
    """It may not, if the table went on as a branch from some other move."""
    expected = type(before)(bytearray(before.state))
    if expected.allows(seat, action):
        expected.play(seat, action)
    return expected.state == after.state


class Scribe:
    """Writes down the matches that some handhelds show."""

    def __init__(self) -> None:
        self.matches: list[Match] = []
        self.games: list[Game] = []  # each match's latest state
        self.missed = False  # a match went on while none of the handhelds heard it
        self._match = (-1, -1)
        self._past: set[tuple[int, int]] = set()
        self._seen: dict[int, Any] = {}

    def watch(self, unit: Any) -> None:
        record = getattr(unit.app, "record", None)
        if record is self._seen.get(unit.index):
            return
        self._seen[unit.index] = record
        if not record or not record.game:
            return
        game, last = record.game, int.from_bytes(record.last)
        match = (unit.app.node.table >> BRANCH_BITS, record.match)
        if match != self._match:
            if not record.moves and match not in self._past:
                self._match = match
                self._past.add(match)
                name = unit.importer.load("engine.catalog").mode_row(game.state[0])[0]
                self.matches.append(Match(name, game.players, last, options_of(game)))
                self.games.append(game)
            return
        ahead = (record.moves - len(self.matches[-1].moves)) % 256
        seat, before = last >> 16, self.games[-1]
        if ahead == 1 and _follows(before, seat, last & 0xFFFF, game):
            time = record.time(seat) if before.racing() and seat < 8 else 0
            self.matches[-1].moves.append((seat, last & 0xFFFF, time))
            self.games[-1] = game
        elif 0 < ahead < 128:
            self.missed = True
