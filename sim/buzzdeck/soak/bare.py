"""A handheld with its real link, clock and protocol, but a script in place of screens and button.

It plays about ten times as many matches a second as a whole one.
"""

import binascii
import random
from types import ModuleType
from typing import Any

from buzzdeck.sim.unit import Unit

_MOVE = 1
_NEVER = 0xFFFF


class BareApp:
    def __init__(self, unit: Unit) -> None:
        load = unit.importer.load
        devices = load("handheld.boot.devices")
        identity = load("handheld.boot.start")._identity()
        self.link = devices.open_link(devices.read_config()[0], identity, [])
        self.node = load("handheld.link.replica").Replica(identity, unit.entropy.getrandbits(29))
        self.finder = load("handheld.link.desk.finder")
        self.finder.Finder(self.node, True)
        self.ticks_diff = load("adafruit_ticks").ticks_diff
        self.random = random.Random(unit.entropy.random())
        self.ticks = unit.ticks_at(unit.world.now)
        self.now = self.frame_at = self.act_at = 0
        self.record: Any = None
        self.prompt: Any = None

    def step(self, ticks: int) -> int:
        now = self.now = self.now + self.ticks_diff(ticks, self.ticks)
        self.ticks = ticks
        node, link = self.node, self.link
        while size := link.receive():
            node.receive(link.inbox, size, now)
        self.record = node.shown
        wake = self._play(now) if self.record and self.record.game else now + 250
        wake = min(wake, node.step(now))
        while packet := node.outgoing(now):
            link.send(packet)
        return 0 if node.shown is not self.record else min(wake, node.status_due) - now

    def _play(self, now: int) -> int:
        node, record = self.node, self.record
        game, seat, mine = record.game, node.seat, node.mine
        prompt = (node.table, record.counters[seat], record.race(), game.waiting >> seat & 1)
        if prompt != self.prompt:
            self.prompt, mine.request = prompt, 0
            self.frame_at = now + game.pause_ms()
            self.act_at = self.frame_at + self.random.randint(90, 300)
            limit = game.limit_ms()
            if limit and self._mind().reaction_ms(seat, 1) >= limit:
                self.act_at = self.frame_at = now - _NEVER  # no press, and no need to wait for one
        mine.race = prompt[2]
        if mine.request or not prompt[3]:
            return now + 250
        mine.time = min(max(min(now, self.act_at) - self.frame_at, 0), _NEVER)
        if self.act_at == self.frame_at:
            mine.time = _NEVER
            return now + 250
        if now < self.act_at:
            return self.act_at
        mine.action = self._mind().bot(seat, 1)
        node.request(_MOVE, now)
        return now

    def _mind(self) -> Any:
        return self.record.game.bot_view(self.node.seat, self.random.getrandbits(29))


class BareUnit(Unit):
    def _start(self) -> int:
        self.app = BareApp(self)
        return 0

    def _inspect(self, module: ModuleType) -> None:
        if module.__name__ == "handheld.link.wire":  # the same sum, in C
            vars(module)["crc16"] = lambda data, size: binascii.crc_hqx(data[:size], 0xFFFF)
        elif module.__name__ == "engine.game":  # nobody is reading
            module.Game.pause_ms = lambda game: game.PAUSES[game.event] * 5
        elif module.__name__ == "engine.modes.circle_smash":
            vars(module)["_RACE_MS"] = 600
        elif module.__name__ == "engine.modes.reflex":
            slow = module.human_time
            vars(module)["human_time"] = lambda dice, ms: slow(dice, max(ms // 5, 250))
