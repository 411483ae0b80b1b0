"""The handheld's main loop: link in, button, page, link out, then the screen."""

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from engine import const
from engine.catalog import load, unload
from handheld.canvas import Canvas, fit
from handheld.gestures import BOUNCE_MS, HOLD, PRESS, TAP, Gestures
from handheld.link.wire import NEVER

if False:  # for annotations only
    from typing import Any

    from engine.game import Game
    from handheld.drivers.interfaces import Button, Link
    from handheld.drivers.light import Light
    from handheld.drivers.panel import Panel
    from handheld.link.replica import Replica
    from handheld.link.wire import Record

_BAR_FROM_MS = const(150)  # a tap shows no bar
_QUIET_MS = const(1500)
_STUCK_MS = const(4500)


class App:
    """Times are in ms since boot. Only `clock` knows that the board's ticks wrap."""

    def __init__(
        self, button: "Button", light: "Light", panel: "Panel", link: "Link", node: "Replica"
    ) -> None:
        self.button, self.light, self.panel, self.link, self.node = button, light, panel, link, node
        self.sweep_ms = self.sleep_ms = 0
        self.defaults = ("", 0)  # the name and sweep in settings.toml
        self.canvas = Canvas()
        self.ticks = ticks_ms()
        self.now = self.active_at = self.wake = self.bar = self.absent = 0
        self.gestures = Gestures(0)
        self.record: Record | None = None
        self.page: Any = None
        self.page_name = ""
        self.next_page: tuple | None = ("title",)
        self.scene = -1
        self.told = -1  # the last news shown; -1 until this handheld has been at the table
        self.unsaved = False  # it played a match that is not yet in its record
        self.best_ms = 0  # the fastest winning buzz of this match
        self.rejoin = self.dirty = True

    def clock(self, ticks: int) -> int:
        return self.now + ticks_diff(ticks, self.ticks)

    def wake_at(self, time: int) -> None:
        self.wake = min(self.wake, time)

    def open(self, *name_and_arguments: object) -> None:
        self.next_page = name_and_arguments

    def go_back(self) -> None:
        """Open the page that the table calls for."""
        self.scene = -2

    def game(self) -> "Game":
        """The match on show. Only pages that need one call this."""
        return self.record.game  # type: ignore[union-attr, return-value]

    def names(self) -> list[str]:
        node = self.node
        names = []
        for seat in range(8):
            name = "".join([chr(byte) for byte in node.peers[seat].name if 31 < byte < 127])
            if not self.record or not self.record.members >> seat & 1:
                name = "Bot%d" % (seat + 1)
            names.append("You" if seat == node.seat else fit(name, 30) or "P%d" % (seat + 1))
        return names

    def step(self, ticks: int) -> int:
        """Do what is due. Returns the ms until it is needed again, if no edge or packet comes."""
        now = self.now = self.clock(ticks)
        self.ticks = ticks
        self.wake = now + 250
        node, link = self.node, self.link
        for _ in range(24):  # a flood must not starve the button
            size = link.receive()
            if not size:
                break
            node.receive(link.inbox, size, now)
        else:
            self.wake = now
        if self.page:
            self._read_button(now)
            self.page.tick(now)
        self.wake_at(node.step(now))
        while packet := node.outgoing(now):
            link.send(packet)
        self._follow_table(now)
        if self.next_page:
            self._change_page()
        self._paint(now)
        self.wake_at(self.light.step(now))
        self.wake_at(node.status_due)
        return max(self.wake - now, 0)

    def _read_button(self, now: int) -> None:
        gestures, button = self.gestures, self.button
        while not self.next_page and button.read():
            time = self.clock(button.ticks)
            self._act(gestures.settle(time, self.page.hold_ms))
            self._act(gestures.edge(button.pressed, time))
        self._act(gestures.settle(now, self.page.hold_ms))
        if gestures.released_at >= 0:
            self.wake_at(gestures.released_at + BOUNCE_MS)

    def _act(self, gesture: int) -> None:
        if not gesture:
            return
        self.active_at = self.now
        if self.panel.asleep:
            self.gestures.cancel(self.now)  # that press only wakes the screen
        elif gesture == PRESS:
            self.page.press(self.gestures.time)
        elif gesture == TAP:
            self.page.tap(self.gestures.time)
        elif gesture == HOLD:
            self.page.hold()

    def _follow_table(self, now: int) -> None:
        node = self.node
        record = node.shown
        absent = 0
        if node.held:
            absent = node.held.members & ~node.held.away & ~node.fresh(now)
            if now - node.quorate_at > _QUIET_MS:
                absent |= 256
        self.light.alarm = absent > 255
        if node.held and now - node.quorate_at > _STUCK_MS:
            scene = -3
        elif record:
            scene = record.match if record.game else 256
        else:
            scene = self.scene if node.held else -1
        if scene != self.scene:
            self.scene = scene
            name = "title" if scene < 0 else "lobby" if scene == 256 else "play"
            self.open("paused" if scene == -3 else name)
        if record is not self.record or absent != self.absent or node.renamed:
            self.active_at = now
            self.record, self.absent, node.renamed = record, absent, False
            if record and not record.game:
                self.told = 1 << 16
            if record:  # whoever is not watching a race sits it out, and holds nobody up
                if self.page_name != "play":
                    node.mine.race, node.mine.time = record.race(), NEVER
                if not self.next_page:
                    self.page.refresh()

    def _change_page(self) -> None:
        while self.next_page:
            name, arguments = self.next_page[0], self.next_page[1:]
            self.next_page = self.page = self.node.listener = None
            self.light.steady = False
            self.node.mine.time = NEVER
            for package in "pages screens art help link.desk".split():
                unload("handheld." + package)
            gc.collect()
            self.page_name = name
            self.page = load("handheld.pages." + name).Page(self, *arguments)
            self.page.refresh()
        self.gestures.cancel(self.clock(ticks_ms()))
        self.dirty = True
        self.wake = self.now

    def _paint(self, now: int) -> None:
        canvas, gestures = self.canvas, self.gestures
        self.panel.sleep(0 < self.sleep_ms < now - self.active_at)
        drawn = self.dirty
        if drawn:
            self.dirty = False
            self.bar = 0
            canvas.clear()
            self.page.draw(canvas)
        bar = 0
        hold_ms = self.page.hold_ms
        if gestures.live and hold_ms:
            held = now - gestures.pressed_at - _BAR_FROM_MS
            bar = min(max(held, 0) * 8 // (hold_ms - _BAR_FROM_MS) + (held >= 0), 8) * 16
            self.wake_at(min(now + max(-held, 40), gestures.pressed_at + hold_ms))
        if bar != self.bar:
            canvas.invert(min(bar, self.bar), 56, abs(bar - self.bar), 8)
            self.bar = bar
        if canvas.touched:
            self.panel.show(canvas)
        if drawn:
            self.page.drawn(self.clock(ticks_ms()))
