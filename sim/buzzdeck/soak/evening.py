"""One seed, one evening of unruly guests on whole handhelds and phones.

All along, the five rules must hold, every screen must be true and every choice must be answered.
Once the guests calm down, each of them must be dealt into a new game, and see it move.
"""

import functools
import random
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.hardware.phone import Phone
from buzzdeck.hardware.unit import BOOT_MS, Unit
from buzzdeck.players.guest import Guest
from buzzdeck.rig import Rig
from buzzdeck.soak import haste
from buzzdeck.soak.ledger import Ledger, Violation
from buzzdeck.soak.outages import Outages
from buzzdeck.soak.rules import RULES
from buzzdeck.soak.rules.rule import is_awake
from buzzdeck.soak.trial import vary
from handheld.fields import count
from handheld.link.packet import BRANCH_BITS, IDLE, MATCH

_LOOK_MS = 500
_UNTRUE_MS = 8000  # a lost link is noticed, and the game paused, well within this
_STALL_MS = 120_000  # longer than the idle timers that guests are left with
_LONGEST_MS = 90 * 60_000
_LONGEST_PARTY_MS = 10 * 60_000


class Evening:
    """Odd seeds are party nights, with steadier guests, which last until a party has ended."""

    def __init__(
        self, seed: int, drive: Path = DRIVE, rules: Collection[int] = RULES, phones: bool = True
    ) -> None:
        self.random = chance = random.Random(f"evening {seed}")
        size = chance.choices(range(2, 10), (25, 35, 22, 10, 4, 2, 1, 1))[0]
        self.link = chance.choice(["espnow"] * 8 + ["udp", "uart"])
        name = "Wilma" * (chance.random() < 0.3)
        share = chance.choice((0, 0, 0.5, 1)) * (phones and self.link != "uart")
        self.phones = [index for index in range(size) if chance.random() < share]
        settings = f'BUZZDECK_NAME = "{name}"' * bool(name)
        self.rig = Rig(size, seed, self.link, settings=settings, phones=self.phones)
        self.party_night, self.parties_ended = bool(seed % 2), 0
        self.ledger, self.outages = Ledger(), Outages(self.rig, chance)
        self.ledger.choosing = True  # any guest may, at any time
        self.rules = [RULES[number](self.rig, self.link == "uart") for number in rules]
        habits = (0.01, 100) if self.party_night else (0.12, 1)
        self.guests = [Guest(unit, seed, *habits) for unit in self.rig.units]
        self._untrue_since: dict[int, float] = {}
        self._results: list[set[tuple[int, int]]] = [set() for _ in range(size)]
        for unit in self.rig.units:
            vary(unit, chance)
            unit.drive, unit.on_shown = drive, [self.ledger.check, self._note_result(unit)]
            unit.on_shown += [functools.partial(rule.shown, unit) for rule in self.rules]
            unit.on_import += [haste.quick_reflexes, *[haste.short_party] * self.party_night]
            unit.uid = self.rig.units[0].uid if chance.random() < 0.1 else unit.uid
            if isinstance(unit, Phone):
                unit.name, unit.processor.slowdown = name, 0.1
            late = chance.random() < 0.35 and self.link != "uart"
            unit.power_on(BOOT_MS + chance.uniform(0, 60_000 if late else 4000))

    def _note_result(self, unit: Unit) -> Any:
        def note(replica: Any) -> None:
            roster = replica.shown.roster
            self.parties_ended |= 0 < roster.played == roster.playlist
            if roster.took_part >> replica.slot & 1:
                self._results[unit.index].add((replica.table >> BRANCH_BITS, roster.last_match))

        return note

    def run(self) -> None:
        """Raises Violation, or a guest's SilentChoice."""
        rig, chance = self.rig, self.random
        rig.set_faults(loss=chance.choice((0, 0, 0.05, 0.2)), latency_ms=chance.choice((0, 30)))
        end = _LONGEST_PARTY_MS if self.party_night else chance.uniform(60_000, 150_000)
        while rig.clock.now < end and not (self.party_night and self.parties_ended):
            self.outages.step()
            self._pass_time()
        self.outages.end()
        for guest in self.guests:
            guest.restless = False
        self._expect_next_games()

    def _pass_time(self) -> None:
        self.rig.clock.advance(_LOOK_MS)
        for rule in self.rules:
            rule.look()
        hands = Counter(
            (unit.session.table, unit.session.roster.match, unit.session.seat)
            for unit in self.rig.units
            if is_awake(unit) and self._shows_a_game(unit) and not self._untruth(unit)
        )
        if hands and max(hands.values()) > 1:
            raise Violation("two handhelds play one seat")
        for unit in self.rig.units:
            untruth = unit.page and is_awake(unit) and self._untruth(unit)
            now = self.rig.clock.now
            if not untruth:
                self._untrue_since.pop(unit.index, None)
            elif now - self._untrue_since.setdefault(unit.index, now) > _UNTRUE_MS:
                raise Violation(f"handheld {unit.index} {untruth}:\n{unit.words()}")

    def _shows_a_game(self, unit: Unit) -> bool:
        warned = any(words in unit.words() for words in ("Link lost", "bot plays for you"))
        return unit.page_name == "play" and unit.session.roster.stage == MATCH and not warned

    def _untruth(self, unit: Unit) -> str:
        """What its screen gets wrong, judged by the newest record that any host has."""
        session = unit.session
        hosts = [u.replica for u in self.rig.units if u.replica and u.replica.hosting()]
        hosts = [host for host in hosts if host.table == session.table and host.shown]
        roster = max(hosts, key=lambda host: host.version).shown.roster if hosts else None
        if unit.app.owner.saved.games > len(self._results[unit.index]):
            return "has counted a game twice"
        if self._shows_a_game(unit):
            here = roster and roster.present() >> session.slot & 1
            if not (roster and here and roster.seat_of(session.slot) == session.seat):
                return "shows a game that its button cannot affect"
            if roster.profile(session.slot).mood == IDLE and not unit.app._banner.text:
                return "does not say that a bot plays for it"
        elif unit.page_name == "lobby" and roster and not session.link_lost:
            if len(unit.page.people) != count(roster.members):
                return "lists the wrong players"
            if session.leads() != (roster.leader == session.slot):
                return "names the wrong leader"
        elif unit.page_name == "result" and unit.game and not unit.game.TEAM:
            won = session.seat in unit.game.winners()
            title = unit.words().partition("\n")[0]
            if title.endswith(" won!") and "of you" not in title and ("You" in title) != won:
                return "names the wrong winner"
        return ""

    def _expect_next_games(self) -> None:
        clock, old = self.rig.clock, set(self.ledger.histories)
        waiting = list(self.rig.units)
        progress, since = (0, 0), clock.now
        while waiting:
            self._pass_time()
            waiting = [unit for unit in waiting if not self._in_a_new_game(unit, old)]
            if (self.ledger.moves, len(waiting)) != progress:
                progress, since = (self.ledger.moves, len(waiting)), clock.now
            if waiting and (clock.now - since > _STALL_MS or clock.now > _LONGEST_MS):
                unit = waiting[0]
                raise Violation(f"handheld {unit.index} never got its next game:\n{unit.words()}")

    def _in_a_new_game(self, unit: Unit, old: set[tuple[int, int]]) -> bool:
        if unit.page_name != "play":
            return False
        key = unit.session.table, unit.session.roster.match
        return key not in old and len(self.ledger.histories.get(key, ())) > 1

    def summary(self) -> str:
        return f"{len(self.guests)} guests, {len(self.phones)} on phones, {self.link}"

    def counts(self) -> dict[str, int]:
        deeds = sum((guest.deeds for guest in self.guests), Counter[str]())
        return {
            "evenings": 1,
            "with phones": bool(self.phones),
            "with a whole party": self.parties_ended,
            "minutes": round(self.rig.clock.now / 60_000),
            "deals": len(self.ledger.histories) - self.ledger.branches,
            "moves": self.ledger.moves,
            "branches chosen": self.ledger.branches,
            **{name if name == "choices" else f"whims to {name}": deeds[name] for name in deeds},
            **sum((rule.counts for rule in self.rules), self.outages.counts),
        }
