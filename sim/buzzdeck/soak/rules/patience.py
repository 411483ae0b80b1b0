"""Rules 4 and 5: nobody pays for time in which they could not act, and no phone forgets."""

from typing import Any

from buzzdeck.hardware.phone import Phone
from buzzdeck.hardware.unit import Unit
from buzzdeck.rig import Rig
from buzzdeck.soak.ledger import Violation
from buzzdeck.soak.rules.rule import Rule, is_awake, stem
from handheld.link.packet import BRIEFING, IDLE

_LOOK_MS = 500
_SLACK_MS = 2500  # for these looks, and for a lost link to be noticed
_AWAY_MS = 4000


class NoBlame(Rule):
    def __init__(self, rig: Rig, ring: bool) -> None:
        super().__init__(rig, ring)
        self._able_ms = [0.0] * len(rig.units)  # since its last press
        self._idle = [False] * len(rig.units)
        self._steady: dict[int, tuple[int, float]] = {}  # the table that it has been at, since when
        self._present: dict[int, tuple[int, int]] = {}

    def look(self) -> None:
        for unit in self.rig.units:
            self._check_idleness(unit)
            table = unit.replica and not self.rig.medium.sides and unit.replica.table
            if not (table and self.in_reach(unit) and unit.session.at_table()):
                self._steady.pop(unit.index, None)
            elif self._steady.get(unit.index, (0, 0))[0] != table:
                self._steady[unit.index] = table, self.clock.now

    def _check_idleness(self, unit: Unit) -> None:
        session = unit.session
        idle = bool(session and session.mood() == IDLE)
        if idle and not self._idle[unit.index]:
            self.counts["idle players"] += 1
            able = self._able_ms[unit.index]
            if able < 1000 * session.roster.idle_seconds - _SLACK_MS:
                raise Violation(f"rule 4: handheld {unit.index} is idle after {able} ms of play")
        self._idle[unit.index] = idle
        if unit.button.pressed and is_awake(unit) and unit.app.gestures.down:
            self._able_ms[unit.index] = 0
        if _can_act(unit):
            self._able_ms[unit.index] += _LOOK_MS

    def shown(self, unit: Unit, replica: Any) -> None:
        roster = replica.shown.roster
        table, before = self._present.get(unit.index, (0, 0))
        self._present[unit.index] = replica.table, roster.present()
        gone = before & ~roster.present() & ~roster.removed
        if not (gone and table == replica.table and replica.hosting()):
            return
        for other in self.rig.units:
            at, since = self._steady.get(other.index, (0, 0))
            if at == table and other.replica and gone >> other.replica.slot & 1:
                if self.clock.now - since > _AWAY_MS and self.in_reach(unit, other):
                    raise Violation(f"rule 4: handheld {other.index} is there, and counts as away")


def _can_act(unit: Unit) -> bool:
    session = unit.session
    if not (is_awake(unit) and session.at_table()) or session.link_lost:
        return False
    reading = session.roster.reading if session.roster.stage == BRIEFING else 0
    return not reading or bool(reading >> session.slot & 1)


class PhonesRemember(Rule):
    def __init__(self, rig: Rig, ring: bool) -> None:
        super().__init__(rig, ring)
        self._held: dict[int, tuple[int, Any]] = {}  # a phone's boot, and what it held last
        for unit in rig.units:
            if isinstance(unit, Phone):
                unit.watchers.append(self._watch)

    def _watch(self, phone: Unit) -> None:
        """A page that has just loaded has heard nothing, so what it has is what it kept."""
        if not phone.app:
            return
        replica = phone.replica
        holds = None
        if replica and replica.held and not phone.session.has_left():
            holds = stem(replica.table), phone.session.identity(), replica.held.state
        boot, held = self._held.get(phone.index, (phone.boots, None))
        if held and boot != phone.boots:
            self.counts["reloads at a table"] += 1
            if holds != held:
                raise Violation(f"rule 5: phone {phone.index} forgot its table as it reloaded")
        shown = replica and replica.table == phone.session.table
        self._held[phone.index] = phone.boots, holds if shown else None
