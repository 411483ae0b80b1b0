"""What the checks share."""

from collections import Counter
from typing import Any

from buzzdeck.hardware.unit import Unit
from buzzdeck.rig import Rig
from handheld.link.packet import BRANCH_BITS


class Rule:
    """Its methods raise Violation. `counts` says how often it had something to check."""

    def __init__(self, rig: Rig, ring: bool) -> None:
        self.rig, self.clock = rig, rig.clock
        self.counts: Counter[str] = Counter()
        self._ring = ring

    def look(self) -> None:
        """Twice a second."""

    def shown(self, unit: Unit, replica: Any) -> None:
        """For each record that a handheld shows."""

    def in_reach(self, *units: Unit) -> bool:
        """Whether they all hear each other. On a ring that takes everyone."""
        units = tuple(self.rig.units) if self._ring else units
        sides = {self.rig.medium.sides.get(unit.index, 0) for unit in units}
        return len(sides) == 1 and all(is_awake(unit) for unit in units)


def is_awake(unit: Unit) -> bool:
    return bool(unit.app) and not getattr(unit, "locked", False)


def stem(table: int) -> int:
    return table >> BRANCH_BITS


def points_by_person(roster: Any) -> dict[bytes, int]:
    return {bytes(roster.profile(slot).identity): roster.points[slot] for slot in range(8)}
