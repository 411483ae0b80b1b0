"""One seed, one faulty match: safety all along, and progress once the faults heal."""

import random
from pathlib import Path

from buzzdeck.drive import DRIVE
from buzzdeck.sim.unit import BOOT_MS, Unit
from buzzdeck.soak.bare import BareUnit
from buzzdeck.soak.ledger import Ledger, Violation
from buzzdeck.testing import Table
from engine.catalog import mode_rows
from handheld.link.desk.requests import START

WHOLE_EVERY = 100  # these seeds run whole handhelds, played by their buttons
_HANG_MS = 40_000


class Trial(Table):
    def __init__(self, seed: int, drive: Path = DRIVE) -> None:
        self.random = chance = random.Random(f"trial {seed}")
        self.whole = seed % WHOLE_EVERY == 0
        self.mode = chance.randrange(len(mode_rows()))
        count = chance.choices(range(2, 9), (30, 35, 15, 12, 3, 2, 3))[0]  # the cost is its square
        self.players = min(max(count + chance.choice((0, 0, 1, 2)), mode_rows()[self.mode][2]), 8)
        self.link = chance.choice(["espnow"] * 9 + ["udp"] * 4 + ["uart"])
        self.impatient = chance.random() < 0.15  # stuck players may choose to go on
        self.ledger = Ledger()
        self.reboots = self.splits = 0
        self._assemble(count, seed, self.link, None, "", Unit if self.whole else BareUnit)
        self._watched: dict[int, int] = {}
        for unit in self._units:
            unit.render, unit.drive = False, drive
            unit.clock_rate = chance.uniform(0.99, 1.01)
            unit.ticks_at_boot = (1 << 29) - chance.randrange(1, 30_000)
            unit.watchers[:] = [self._watch]
        self._switch_on()

    def _watch(self, unit: Unit) -> None:
        if unit.app and self._watched.get(unit.index) != unit.boots:
            self._watched[unit.index] = unit.boots
            self.ledger.watch(unit.app.node)

    def run(self) -> None:
        """Raises Violation."""
        self._deal()
        chance = self.random
        end = self.now + chance.uniform(8_000, 30_000) * (3 if self.whole else 1)
        while self.now < end:
            self._disturb()
            self.advance(chance.expovariate(1 / 1500))
        self.split()
        self.faults()
        for unit in self._units:
            if not unit.app:
                unit.power_on()
        self._expect_an_end()

    def _deal(self) -> None:
        if self.whole:
            self.start(mode_rows()[self.mode][0], players=self.players)
            for handheld in self:
                handheld.autoplay()
        else:
            first = self._units[0].app
            first.finder.new_table(first.node, first.now)
            for unit in self._units[1:]:
                unit.app.node.sit(first.node.table, 255, unit.app.now)
            self.advance(500 + 400 * len(self))
            first.node.mine.details[:] = bytes((self.mode, self.players, 1, 255, 255, 255))
            first.node.request(START, first.now)
        if not self._world.until(lambda: self.ledger.histories, 5000):
            raise Violation("hang: the match never started")

    def _disturb(self) -> None:
        chance, units = self.random, self._units
        kind = chance.random()
        if kind < 0.3:
            self.faults(
                loss=chance.choice((0, 0.05, 0.2, 0.2, 0.5, 0.8)),
                latency_ms=chance.choice((0, 10, 50, 50, 300)),
                repeat=chance.choice((0, 0.05, 0.3)),
                damage=chance.choice((0, 0.02, 0.1)),
            )
        elif kind < 0.45:
            self.splits += 1
            self.split(*chance.sample(range(len(units)), chance.randint(1, len(units) - 1)))
        elif kind < 0.55:
            self.split()
        elif kind < 0.8:
            hosts = [unit for unit in units if unit.app and unit.app.node.host]
            self._reboot(chance.choice(hosts if hosts and chance.random() < 0.6 else units))
        elif self.impatient and not self.whole:
            self._choose_to_go_on(chance.choice(units))

    def _reboot(self, unit: Unit) -> None:
        """Only while enough others remember the match: nothing can save one that all forget."""
        others = [u.app.node for u in self._units if u.app and u is not unit]
        remembering = sum(bool(node.held and node.sound >> node.seat & 1) for node in others)
        if unit.app and not self.ledger.chosen and remembering >= len(self) - len(self) // 2:
            self.reboots += 1
            unit.power_off()
            unit.power_on(BOOT_MS + self.random.choice((0, 0, 2000, 6000)))

    def _choose_to_go_on(self, unit: Unit) -> None:
        app = unit.app
        if app and app.node.held and app.now - app.node.quorate_at > 4500:
            show, app.node._show = app.node._show, type(app.node)._show.__get__(app.node)
            app.finder.go_on_alone(app.node, app.now)
            app.node._show = show
            self.ledger.chosen.add(app.node.table)
            self.ledger.check(app.node.table, app.node.version, app.node.shown)

    def _finished(self) -> bool:
        shown = [unit.app and unit.app.node.shown for unit in self._units]
        return all(record and record.game and record.game.over() for record in shown)

    def _expect_an_end(self) -> None:
        moves, since = -1, self.now
        while not self._finished():
            if self.ledger.moves != moves:
                moves, since = self.ledger.moves, self.now
            elif self.now - since > _HANG_MS * (3 if self.whole else 1):
                raise Violation("hang: no move was shown after the faults had healed")
            if self.ledger.chosen:  # whoever is left behind by a branch has to choose as well
                for unit in self._units:
                    self._choose_to_go_on(unit)
            self.advance(500)

    def summary(self) -> str:
        kind = "whole" if self.whole else "bare"
        return f"{mode_rows()[self.mode][0]}, {len(self)} {kind} handhelds, {self.link}"
