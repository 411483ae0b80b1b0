"""Rules 2 and 3: no merge undoes a game or a point, and points and names follow the player."""

from dataclasses import dataclass
from typing import Any

from buzzdeck.hardware.phone import Phone
from buzzdeck.hardware.unit import Unit
from buzzdeck.rig import Rig
from buzzdeck.soak.ledger import Violation
from buzzdeck.soak.rules.rule import Rule, points_by_person, stem
from handheld.fields import bits, printable
from handheld.link.extra.standings import is_bot
from handheld.link.packet import BOTS, BRIEFING, FORMER, MATCH, RESULT
from handheld.names import bot_names


@dataclass
class _Seen:
    boot: int
    table: int
    roster: Any
    scored_at: float  # when it first saw this party with a game played


class NothingIsUndone(Rule):
    def __init__(self, rig: Rig, ring: bool) -> None:
        super().__init__(rig, ring)
        self._seen: dict[int, _Seen] = {}
        self._begun_at: dict[int, float] = {}  # by stem: a leader last began a party

    def look(self) -> None:
        for unit in self.rig.units:
            if unit.app and not unit.app.owner.saved.expected:
                self._seen.pop(unit.index, None)  # its player has left

    def shown(self, unit: Unit, replica: Any) -> None:
        table, record, now = replica.table, replica.shown, self.clock.now
        roster, boot = record.roster, 0 if isinstance(unit, Phone) else unit.boots
        opening = roster.stage == BRIEFING or roster.stage == MATCH and not record.moves
        if roster.in_party and not roster.played and opening:
            self._begun_at[stem(table)] = now
        seen = self._seen.get(unit.index)
        if not seen or (seen.boot, stem(seen.table)) != (boot, stem(table)):
            seen = _Seen(boot, table, roster, now)
        if seen.table != table and seen.roster.party_under_way():
            if self._begun_at.get(stem(table), 0) < seen.scored_at:
                self._compare(unit, seen.roster, roster)
        scored_at = seen.scored_at if seen.roster.played else now
        self._seen[unit.index] = _Seen(boot, table, roster, scored_at)

    def _compare(self, unit: Unit, before: Any, after: Any) -> None:
        self.counts["changes of branch in a party"] += 1
        kept = points_by_person(after)
        lost = any(kept.get(who, 0) < had for who, had in points_by_person(before).items())
        if lost or before.played & ~after.played:
            raise Violation(
                f"rule 2: handheld {unit.index} went from stage {before.stage} of match "
                f"{before.match}, with points {list(before.points)}, to stage {after.stage} of "
                f"match {after.match}, with {list(after.points)}"
            )


class FollowsThePlayer(Rule):
    def __init__(self, rig: Rig, ring: bool) -> None:
        super().__init__(rig, ring)
        self._earned: dict[Any, int] = {}
        self._rosters: dict[int, tuple[int, Any]] = {}
        self._held: dict[int, Any] = {}
        for unit in rig.units:
            unit.watchers.append(self._watch)

    def _watch(self, unit: Unit) -> None:
        """Another branch may hear of a result before it is shown."""
        roster = unit.replica and unit.replica.held and unit.replica.held.roster
        if roster and roster is not self._held.get(unit.index):
            self._held[unit.index] = roster
            self._check_gains(unit.replica.table, roster)

    def look(self) -> None:
        for unit in self.rig.units:
            if unit.page and unit.session.at_table():
                _check_names(unit.session.roster, unit.app.names, unit.session.slot)

    def shown(self, unit: Unit, replica: Any) -> None:
        table, roster = replica.table, replica.shown.roster
        last_table, before = self._rosters.get(unit.index, (0, None))
        if roster is before:
            return
        self._rosters[unit.index] = table, roster
        if last_table != table:
            return
        if before.party == roster.party and roster.played & before.played == before.played > 0:
            now, then = _points(table, roster), _points(table, before)
            if any(now.get(who, had) < had for who, had in then.items()):
                raise Violation(f"rule 3: points went from {then} to {now}")
        if before.stage == roster.stage == RESULT and before.match == roster.match:
            if list(map(is_bot, before.seated())) != list(map(is_bot, roster.seated())):
                raise Violation("rule 3: a result's seat went from a person to a bot, or back")

    def _check_gains(self, table: int, roster: Any) -> None:
        for player, (who, points) in enumerate(zip(_players(table, roster), roster.points)):
            if points > self._earned.get(who, 0):
                self.counts["awards of points"] += 1
                self._earned[who] = points
                if roster.stage != RESULT or roster.seat_of(player) < 0:
                    raise Violation(f"rule 3: player {player} has points that it never played for")


def _players(table: int, roster: Any) -> list[Any]:
    people = [bytes(roster.profile(slot).identity) for slot in range(BOTS)]
    return people + [(stem(table), bot) for bot in bot_names()]


def _points(table: int, roster: Any) -> dict[Any, int]:
    return dict(zip(_players(table, roster), roster.points[:FORMER]))


def _check_names(roster: Any, names: Any, own_slot: int) -> None:
    present = bits(roster.present())
    shown = [names.own if slot == own_slot else names.players[slot] for slot in present]
    if len(set(shown)) < len(shown):
        raise Violation(f"rule 3: two players have one name: {shown}")
    given = [printable(roster.profile(slot).name) for slot in present]
    for slot, name, wanted in zip(present, shown, given):
        numbered = wanted and name == wanted + str(slot + 1)
        if numbered and given.count(wanted) < 2 and roster.seat_of(slot) < 0:
            raise Violation(f"rule 3: {name} has a number, and no namesake is present")
