"""A handheld with its real link, clock, protocol and saves, but a script for screens and button."""

import random
from typing import Any

from buzzdeck.hardware.unit import Unit
from handheld.link.buzz import NEVER
from handheld.link.session import PLAYING


class BareApp:
    nap_ms = 2

    def __init__(self, unit: Unit) -> None:
        load = self._load = unit.importer.load
        devices = load("handheld.boot.devices")
        self._link = devices.open_link(devices.read_config()[0], [])
        connect, chance = load("handheld.boot.connect").connect, unit.entropy.randbytes(4)
        self._node, self.session = connect(self._link, devices.read_file, unit.uid + chance)
        saved = load("handheld.boot.recall").recall(devices.open_storage())
        saved.learned = 0xFFFF
        light = load("handheld.light").Light(None, None)
        self._owner = load("handheld.owner").Owner(saved, self.session, light, "", 300)
        self._ticks_diff = load("adafruit_ticks").ticks_diff
        self._random = random.Random(unit.entropy.random())
        self._processor = unit.processor
        self._ticks = unit.ticks_at(unit.clock.now)
        self._now = self._frame_at = self._act_at = self._changes = 0
        self._view: Any = None
        self._prompt: Any = None

    def door(self) -> Any:
        return self._load("handheld.link.extra.door").Door(self.session, self._node)

    def orders(self) -> Any:
        return self._load("handheld.link.extra.orders").Orders(self.session, self._node)

    def step(self, ticks: int) -> int:
        now = self._now = self._now + self._ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        node, session, link = self._node, self.session, self._link
        session.set_time(now)
        while link.poll() and (packet := link.receive()):
            node.receive(packet, link.hops, now)
        wake = self._play(now) if self._view else now + 250
        wake = min(wake, node.step(now))
        session.step()
        while packet := node.outgoing(now):
            link.send(packet)
        if session.changes != self._changes:
            self._changes = session.changes
            self._view = session.view() if session.phase == PLAYING else None
            self._owner.follow_table()
            self._owner.saved.save()
            link.stay_alert(True)
            return 0
        return max(min(wake, node.due()) - now - int(self._processor.spent_ms()), 0)

    def _play(self, now: int) -> int:
        session, view = self.session, self._view
        seat = session.seat
        prompt = (session.table, session.prompt(), view.race, view.waiting >> seat & 1)
        if prompt != self._prompt:
            self._prompt = prompt
            session.touch()
            self._frame_at = now + view.pause_ms()
            self._act_at = self._frame_at + self._random.randint(90, 300)
            if 0 < view.limit_ms() <= self._mind().reaction_ms(seat, 1):
                self._act_at = NEVER << 16  # no press, and no need to wait for one
                self._frame_at = now - NEVER
        if session.asking() or not prompt[3]:
            return now + 250
        session.watched(min(max(min(now, self._act_at) - self._frame_at, 0), NEVER))
        if now < self._act_at:
            return self._act_at
        session.touch()
        session.move(self._mind().bot(seat, 1))
        return now

    def _mind(self) -> Any:
        return self._view.bot_view(self.session.seat, self._random.getrandbits(29))
