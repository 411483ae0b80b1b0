"""Takes the link away for 1 to 60 s, from one guest, from some or from all, at any stage."""

import math
import random
from collections import Counter

from buzzdeck.hardware.phone import Phone
from buzzdeck.rig import Rig
from handheld.link.packet import MATCH

_STAGES = ("the lobby", "a briefing", "a match", "a result")
_CHANCES = (0.08, 0.1, 0.015, 0.2)  # at each step, so that short stages get their share
_CALM_MS = 12_000  # after most outages, so that the table has its ten seconds to mend


class Outages:
    def __init__(self, rig: Rig, chance: random.Random) -> None:
        self.counts: Counter[str] = Counter()
        self._rig, self._random = rig, chance
        self._phones = [unit for unit in rig.units if isinstance(unit, Phone)]
        self._ends_at, self._calm_until = math.inf, 0.0

    def step(self) -> None:
        """Twice a second."""
        now, chance = self._rig.clock.now, self._random
        if now >= self._ends_at:
            self.end()
            self._calm_until = now + _CALM_MS * (chance.random() < 0.8)
        elif self._ends_at == math.inf and now >= self._calm_until:
            session = chance.choice(self._rig.units).session
            stage = session.roster.stage if session and session.at_table() else MATCH
            if chance.random() < _CHANCES[stage]:
                self.counts[f"outages at {_STAGES[stage]}"] += 1
                self._ends_at = now + 1000 * (60 ** chance.random() + chance.uniform(1, 60)) / 2
                self._begin()

    def _begin(self) -> None:
        rig, chance = self._rig, self._random
        size, kind = len(rig.units), chance.random()
        if kind < 0.25:  # as when the party's server stops
            rig.medium.sides = {index: 1 + index for index in range(size)}
            cut_off = self._phones
        elif kind < 0.45 and self._phones:
            chance.choice(self._phones).lock(True)
            cut_off = []
        else:
            apart = chance.sample(range(size), chance.choice((1, 1, size // 2)))
            rig.split(apart, chance.random() < 0.25)
            cut_off = [phone for phone in self._phones if apart == [phone.index]]
        for phone in cut_off:
            phone.reach_server(False)

    def end(self) -> None:
        self._ends_at = math.inf
        self._rig.split()
        for phone in self._phones:
            phone.reach_server(True)
            if phone.locked:
                phone.lock(False)
