"""Tells whether a game shows a thing on purpose: whether anything a player gets depends on it."""

import functools
from collections import Counter
from collections.abc import Hashable
from itertools import zip_longest

from buzzdeck.check.descriptions import seen_by
from buzzdeck.check.findings import CRASHES
from buzzdeck.check.stage import Stage
from engine.game import NOBODY, Game

_MOST_LOOKS = 12


class Audience:
    def __init__(self) -> None:
        self._shown: set[Hashable] = set()
        self._looks: Counter[Hashable] = Counter()

    @functools.cached_property
    def _stage(self) -> Stage:
        return Stage()

    def look(self, thing: Hashable, game: Game, twin: Game, seat: int) -> None:
        """The twin differs from the game in just that thing."""
        if thing not in self._shown and self._looks[thing] < _MOST_LOOKS:
            self._looks[thing] += 1
            if self._tells_apart(game, twin, seat):
                self._shown.add(thing)

    def is_shown(self, thing: Hashable) -> bool:
        return thing in self._shown

    def _tells_apart(self, game: Game, twin: Game, seat: int) -> bool:
        try:
            if seen_by(game, seat) != seen_by(twin, seat):
                return True
            if seat == NOBODY:
                return list(self._stage.watched(game)) != list(self._stage.watched(twin))
            frames = list(self._stage.frames(game, seat))
            return any(a != b for a, b in zip_longest(frames, self._stage.frames(twin, seat)))
        except CRASHES:  # it read the change, or has a fault that is reported elsewhere
            return True
