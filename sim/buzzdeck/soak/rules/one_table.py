"""Rule 1: people who can hear each other are at one table within 10 s, unless one chose not."""

import itertools
from typing import Any

from buzzdeck.hardware.unit import Unit
from buzzdeck.rig import Rig
from buzzdeck.soak.ledger import Violation
from buzzdeck.soak.rules.rule import Rule, stem
from handheld.fields import count
from handheld.link.packet import MATCH, NO_SLOT, UNASKED

_WITHIN_MS = 10_000


class OneTable(Rule):
    def __init__(self, rig: Rig, ring: bool) -> None:
        super().__init__(rig, ring)
        self._apart_since: dict[tuple[int, int], float] = {}
        self._deals: set[tuple[int, int]] = set()
        self._gone_on: set[tuple[int, int]] = set()  # the matches that a player went on with

    def shown(self, unit: Unit, replica: Any) -> None:
        if unit.page_name == "paused" and unit.button.pressed and replica.hosting():
            self._gone_on.add((stem(replica.table), replica.shown.roster.match))

        if replica.shown.roster.stage == MATCH and not replica.shown.moves:
            self._note_deal(replica)

    def _note_deal(self, replica: Any) -> None:
        """A leader has chosen to play without the others, who have ten seconds from now."""
        deal = replica.table, replica.shown.roster.match
        if replica.hosting() and deal not in self._deals:
            self._deals.add(deal)
            for pair in self._apart_since:
                here = [self.rig.units[index].replica for index in pair]
                if any(each and each.table == replica.table for each in here):
                    self._apart_since[pair] = self.clock.now

    def look(self) -> None:
        for one, other in itertools.permutations(self.rig.units, 2):
            key = one.index, other.index
            fault = self.in_reach(one, other) and self._fault(one, other)
            if not fault:
                self.counts["pairs brought together"] += bool(self._apart_since.pop(key, 0))
            elif self.clock.now - self._apart_since.setdefault(key, self.clock.now) > _WITHIN_MS:
                raise Violation(
                    f"rule 1: handhelds {one.index} and {other.index} {fault}:\n"
                    f"{one.words()}\n--\n{other.words()}"
                )

    def _fault(self, one: Unit, other: Unit) -> str:
        if not (other.replica and other.replica.held):
            return ""
        table, theirs = other.replica.table, other.replica.held.roster
        if not (one.replica and one.replica.held):
            saved = one.app.owner.saved
            belongs = saved.expected and stem(int.from_bytes(saved.table)) == stem(table)
            waits = belongs and _lets_in(theirs, saved.identity) and other.session.at_table()
            return "are apart, as one is never let back in" if waits else ""
        ours = one.replica.held.roster
        if one.replica.table == table:
            return "are paused with everyone back" if self._is_paused_for_nothing(one) else ""
        if ours.stage == theirs.stage == MATCH:
            return ""  # each chose to play
        if stem(one.replica.table) != stem(table):
            unasked = one.replica.table & table & UNASKED
            free = not (ours.locked or ours.stage == MATCH or ours.party_under_way())
            room = count(ours.members) + count(theirs.members) <= 8
            parted = unasked and free and room and _lets_in(theirs, None) and not theirs.removed
            return "are at two tables that nobody asked for" if parted else ""
        if self._chose_otherwise(stem(table), ours, theirs):
            return ""
        welcome = _lets_in(theirs, one.session.identity()) and _lets_in(
            ours, other.session.identity()
        )
        return f"are at two branches, at stages {ours.stage} and {theirs.stage}" if welcome else ""

    def _chose_otherwise(self, table_stem: int, *rosters: Any) -> bool:
        """To go on with a match without the others, or to start a party of their own."""
        if any(r.stage == MATCH and (table_stem, r.match) in self._gone_on for r in rosters):
            return True
        parties = [r for r in rosters if r.party_under_way() or r.in_party and r.stage == MATCH]
        return len({getattr(roster, "party", 0) for roster in parties}) > 1

    def _is_paused_for_nothing(self, unit: Unit) -> bool:
        table = unit.replica.table
        here = [u for u in self.rig.units if self.in_reach(unit, u) and u.replica]
        slots = sum({1 << each.replica.slot for each in here if each.replica.table == table})
        return unit.page_name == "paused" and not unit.replica.held.roster.voters & ~slots


def _lets_in(roster: Any, identity: Any) -> bool:
    slot = roster.slot_of(identity) if identity else NO_SLOT
    if roster.removed >> slot & 1:
        return False
    return bool(roster.members >> slot & 1 or roster.open_to(slot))
