"""One seed, one faulty match: safety all along, and progress once the faults heal."""

import random
from pathlib import Path

from buzzdeck.drive import DRIVE
from buzzdeck.hardware.unit import BOOT_MS, Unit
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from buzzdeck.soak import haste
from buzzdeck.soak.bare import BareApp
from buzzdeck.soak.ledger import Ledger, Violation
from engine.catalog import mode_rows
from handheld.link.session import PAUSED

WHOLE_EVERY = 100  # these seeds run whole handhelds, played by their buttons
_HANG_MS = 40_000


def vary(unit: Unit, chance: random.Random) -> None:
    """No two chips are alike."""
    unit.processor.slowdown = chance.uniform(1, 4)
    unit.clock_rate = chance.uniform(0.99, 1.01)
    unit.ticks_at_boot = (1 << 29) - chance.randrange(1, 30_000)


class Trial:
    def __init__(self, seed: int, drive: Path = DRIVE) -> None:
        self.random = chance = random.Random(f"trial {seed}")
        self.whole = seed % WHOLE_EVERY == 0
        self.mode = chance.randrange(len(mode_rows()))
        count = chance.choices(range(2, 9), (30, 35, 15, 12, 3, 2, 3))[0]  # the cost is its square
        self.players = min(max(count + chance.choice((0, 0, 1, 2)), mode_rows()[self.mode][2]), 8)
        self.link = chance.choice(["espnow"] * 9 + ["udp"] * 4 + ["uart"])
        self.impatient = chance.random() < 0.15  # stuck players may choose to go on
        self.ledger = Ledger()
        self.reboots = self.splits = self.one_way_splits = 0
        self.rig = Rig(count, seed, self.link)
        self.units, self.clock = self.rig.units, self.rig.clock
        if self.link != "uart":  # whose frames are not bare packets
            self.rig.medium.listeners.append(self.ledger.note_sent)
        for unit in self.units:
            vary(unit, chance)
            unit.drive, unit.on_shown = drive, [self.ledger.check]
            if not self.whole:
                unit.program = BareApp
                unit.on_import = [haste.quick_reflexes, haste.short_news]

    def run(self) -> None:
        """Raises Violation."""
        self.rig.switch_on()
        self._deal()
        chance = self.random
        end = self.clock.now + chance.uniform(8_000, 30_000) * (3 if self.whole else 1)
        while self.clock.now < end:
            self._disturb()
            self.clock.advance(chance.expovariate(1 / 1500))
        self.rig.split()
        self.rig.set_faults()
        for unit in self.units:
            if not unit.app:
                unit.power_on()
        self._expect_an_end()

    def _all_vote(self) -> bool:
        everyone = (1 << len(self.units)) - 1
        return all(unit.session.roster.voters == everyone for unit in self.units)

    def _deal(self) -> None:
        if self.whole:
            organiser = Organiser(self.rig)
            organiser.start(mode_rows()[self.mode][0], self.players)
            for unit in self.units:
                organiser.autoplay(unit)
        else:
            first = self.units[0]
            first.app.door().found()
            for unit in self.units[1:]:
                unit.app.door().join(first.replica.table)
            self.clock.until(self._all_vote, 30_000, 100)
            first.app.orders().start(self.mode, self.players, 1, b"\xff\xff\xff")
        if not self.clock.until(lambda: self.ledger.histories and self._all_vote(), 10_000):
            raise Violation("hang: the match never started")

    def _disturb(self) -> None:
        chance, units = self.random, self.units
        kind = chance.random()
        if kind < 0.3:
            self.rig.set_faults(
                loss=chance.choice((0, 0.05, 0.2, 0.2, 0.5, 0.8)),
                latency_ms=chance.choice((0, 10, 50, 50, 300)),
                repeat=chance.choice((0, 0.05, 0.3)),
                damage=chance.choice((0, 0.02, 0.1)),
            )
        elif kind < 0.45:
            one_way = chance.random() < 0.4
            self.splits += 1
            self.one_way_splits += one_way
            apart = chance.sample(range(len(units)), chance.randint(1, len(units) - 1))
            self.rig.split(apart, one_way)
        elif kind < 0.55:
            self.rig.split()
        elif kind < 0.8:
            hosts = self._hosts()
            self._reboot(chance.choice(hosts if hosts and chance.random() < 0.6 else units))
        elif kind < 0.87:
            self._ambush()
        elif self.impatient and not self.whole:
            self._choose_to_go_on(chance.choice(units))

    def _hosts(self) -> list[Unit]:
        return [unit for unit in self.units if unit.replica and unit.replica.hosting()]

    def _ambush(self) -> None:
        """The barest majority holds a move, and at once one of it forgets and the rest go."""
        hosts = self._hosts()
        if len(self.units) < 3 or not hosts:
            return
        others = [unit for unit in self.units if unit is not hosts[0]]
        majority = [hosts[0], *self.random.sample(others, len(self.units) // 2)]
        self.splits += 2
        self.rig.set_faults()
        self.rig.split([unit.index for unit in majority])
        moves = self.ledger.moves
        self.clock.until(lambda: self.ledger.moves > moves, 1500)
        self._reboot(majority.pop())
        self.rig.split([unit.index for unit in majority])
        self.clock.advance(6000)
        self.rig.split()

    def _reboot(self, unit: Unit) -> None:
        """Only while enough others remember the match: nothing can save one that all forget."""
        others = [each.replica for each in self.units if each.replica and each is not unit]
        remembering = sum(replica.sound >> replica.slot & 1 for replica in others)
        enough = remembering >= len(self.units) - len(self.units) // 2
        if unit.app and enough and not self.ledger.branches:
            self.reboots += 1
            unit.power_off()
            unit.power_on(BOOT_MS + self.random.choice((0, 0, 2000, 6000)))

    def _choose_to_go_on(self, unit: Unit) -> None:
        if unit.session and unit.session.phase == PAUSED:
            self.ledger.choosing = True
            unit.app.door().go_on()
            self.ledger.choosing = False
            self.ledger.branches = max(self.ledger.branches, 1)

    def _finished(self) -> bool:
        return all(unit.game and unit.game.over() for unit in self.units)

    def _expect_an_end(self) -> None:
        moves, since = -1, self.clock.now
        while not self._finished():
            if self.ledger.moves != moves:
                moves, since = self.ledger.moves, self.clock.now
            elif self.clock.now - since > _HANG_MS * (3 if self.whole else 1):
                raise Violation("hang: no move was shown after the faults had healed")
            if self.ledger.branches and self.clock.now - since > 8000:
                for unit in self.units:  # whoever is left behind by a branch has to choose too
                    self._choose_to_go_on(unit)
            self.clock.advance(500)

    def summary(self) -> str:
        kind = "whole" if self.whole else "bare"
        return f"{mode_rows()[self.mode][0]}, {len(self.units)} {kind} handhelds, {self.link}"

    def counts(self) -> dict[str, int]:
        return {
            "matches": 1,
            "on whole handhelds": self.whole,
            "moves": self.ledger.moves,
            "reboots": self.reboots,
            "splits": self.splits,
            "of them one-way": self.one_way_splits,
            "branches chosen": self.ledger.branches,
        }
