"""The handheld's main loop: link in, button, page, link out, then the screen."""

import gc
import time

from adafruit_ticks import ticks_diff, ticks_ms

from engine import const
from handheld.banner import Banner
from handheld.gestures import HOLD, PRESS, TAP, Gestures
from handheld.link.session import LOOKING
from handheld.names import Names
from handheld.power import OFF
from handheld.router import Router

if False:  # for annotations only
    from handheld.canvas import Canvas
    from handheld.drivers.interfaces import Button, Link, Panel
    from handheld.light import Light
    from handheld.link.extra.door import Door
    from handheld.link.extra.orders import Orders
    from handheld.link.node import Node
    from handheld.link.session import Session
    from handheld.owner import Owner
    from handheld.pages.page import Page
    from handheld.power import Power

_BAR_FROM_MS = const(150)  # a tap shows no bar
_MOST_PACKETS = const(12)  # in a step, since a flood must not starve the button
_URGENT_NAP_MS = const(1)
_ALERT_NAP_MS = const(2)
_SEARCH_NAP_MS = const(4)
_QUIET_NAP_MS = const(8)
_OFF_NAP_MS = const(100)
_ALERT_FOR_MS = const(1000)


class App:
    """Pages may read its attributes and call its methods. Times are in ms since boot."""

    def __init__(
        self,
        button: "Button",
        light: "Light",
        panel: "Panel",
        link: "Link",
        node: "Node",
        session: "Session",
        owner: "Owner",
        canvas: "Canvas",
        power: "Power",
    ) -> None:
        self.session, self.owner, self.light, self.panel = session, owner, light, panel
        self.power, self.link_name = power, link.NAME
        self.canvas, self.gestures = canvas, Gestures(0)
        self.names = Names(session.roster, 0)
        self.now, self.nap_ms = 0, _QUIET_NAP_MS
        self.changed_at = 0  # when it had answered the last change, which is when the host hears
        self._button, self._link, self._node = button, link, node
        self._router, self._banner = Router(), Banner(session, light)
        self._roster, self._table = session.roster, 0
        self._changes = self._lulls = -1
        self._ticks = ticks_ms()
        self._wake = self._alert_until = self._bar = self._sending_from = 0
        self._dirty = self._sending = self._drawn = False

    # For pages.

    def open(self, name: str, topic: int = 0, instead: bool = False) -> None:
        """Open a page on top of this one, or in its place."""
        self._router.open(name, topic, instead)

    def go_back(self) -> None:
        self._router.go_back()

    def door(self) -> "Door":
        """This and the next are loaded when a menu asks, as a match does not need them."""
        from handheld.link.extra.door import Door

        return Door(self.session, self._node)

    def orders(self) -> "Orders":
        from handheld.link.extra.orders import Orders

        return Orders(self.session, self._node)

    def redraw(self) -> None:
        self._dirty = True

    def can_touch_up(self) -> bool:
        """Whether the canvas holds the page as it was drawn, so that a part can be redrawn."""
        return not (self._dirty or self._banner.text or self.canvas.motion.running())

    def wake_at(self, time: int) -> None:
        if time < self._wake:
            self._wake = time

    # For whatever runs it.

    def close(self) -> None:
        self.power.close()

    def _clock(self, ticks: int) -> int:
        """Only this knows that the board's ticks wrap."""
        return self.now + ticks_diff(ticks, self._ticks)

    def step(self, ticks: int) -> int:
        """Do what is due. Returns the ms until it is needed again, if no edge or packet comes."""
        if self._sending:
            self._link.poll()
            self._send_frame()
            return 0
        now = self.now = self._clock(ticks)
        self._ticks, self._wake = ticks, now + 250
        session, router, node = self.session, self._router, self._node
        session.set_time(now)
        try:
            self._receive(now)
            if router.page:
                self._read_button(router.page, now)
                router.page.tick(now)
            self.wake_at(node.step(now))
            session.step()
            while packet := node.outgoing(now):
                self._link.send(packet)
            if session.changes != self._changes:
                self._follow_table(now)
            page = self._change_page() if router.pending or not router.page else router.page
            if self._table:
                self.power.note_needed(now)
                if session.patient:  # listening is not idling
                    self.power.note_activity(now)
            if self.power.step(now, self.gestures.down):
                self._follow_battery(page, now)
            self._paint(page, now)
        except Exception as error:
            from handheld.link.extra.doubt import disown_record

            if not disown_record(node.membership, error, now):
                raise
            session.step()  # which lets go of it
            router.close(False)
            return 0
        replica = node.membership.replica
        if replica and replica.lulls != self._lulls:
            self._lulls = replica.lulls
            self._collect_in_a_lull(page)
        wake = min(self._wake, self.light.step(now), node.due())
        self.nap_ms = _OFF_NAP_MS if self.power.state == OFF else _QUIET_NAP_MS
        if now < self._alert_until:
            # A press warns of a sweep's claim in good time. A link with gaps holds only one packet.
            calm = _SEARCH_NAP_MS if page.sweeps and not self._link.GAP_MS else _ALERT_NAP_MS
            self.nap_ms = _URGENT_NAP_MS if node.urgent(now) else calm
        return 0 if self._sending else max(wake - self._clock(ticks_ms()), 0)

    def rest(self, ms: int) -> None:
        """Sleep in naps, until the time is up or the button or link has something."""
        pressed, arrived, nap = self._button.waiting, self._link.poll, self.nap_ms
        seconds, began = nap / 1000, ticks_ms()
        while ms > 0 and not pressed() and not arrived():
            left = ms - ticks_diff(ticks_ms(), began)
            if left <= nap:
                time.sleep(max(left, 0) / 1000)
                return
            time.sleep(seconds)

    def _follow_battery(self, page: "Page", now: int) -> None:
        self.session.warn_of_battery(self.power.weak)
        self._banner.follow_battery(self.power.weak, now)
        if page.SHOWS_BATTERY:
            page.refresh()

    def _collect_in_a_lull(self, page: "Page") -> None:
        """A collection stalls a Pico for 18 ms, so a table in a race has them all at once."""
        if page.expects_a_verdict() and not self._sending:
            self._link.poll()
            gc.collect()

    def _receive(self, now: int) -> None:
        link = self._link
        for _ in range(_MOST_PACKETS):
            packet = link.receive() if link.poll() else None
            if not packet:
                return
            self._alert_until = now + _ALERT_FOR_MS
            if link.RELAYS:  # its neighbours' table would break without it
                self.power.note_needed(now)
            if self._node.receive(packet, link.hops, now):
                break  # the rest can wait until it is drawn
        self._wake = now

    def _read_button(self, page: "Page", now: int) -> None:
        gestures, button = self.gestures, self._button
        while not self._router.pending and button.read():
            time = self._clock(button.ticks)
            self._act(page, gestures.settle(time, page.hold_ms()))
            self._act(page, gestures.edge(button.pressed, time))
        if gestures.down:
            self._act(page, gestures.settle(now, page.hold_ms()))
            self.wake_at(gestures.settles_at())

    def _act(self, page: "Page", gesture: int) -> None:
        if not gesture or self._router.pending:
            return
        waking = self.power.press(self.now)
        self._banner.dismiss()
        if self.session.touch() or waking:
            self.gestures.cancel(self.now)  # that press only wakes the player, or the screen
        elif gesture == PRESS:
            page.press(self.gestures.time)
        elif gesture == TAP:
            page.tap(self.gestures.time)
        elif gesture == HOLD:
            page.hold()
        self.session.look_at(page.picking(), page.IN_MENU)

    def _follow_table(self, now: int) -> None:
        session, router = self.session, self._router
        self._changes = session.changes
        self.changed_at = self._clock(ticks_ms())
        self.power.note_activity(now)
        table = session.table * (session.phase != LOOKING)
        if session.roster is not self._roster or table != self._table or not session.at_table():
            old_names, self.names = self.names, Names(session.roster, session.slot)
            if table and table == self._table:
                self._banner.compare(self._roster, old_names, self.names)
            self._link.stay_alert(bool(table))
            moved, self._roster, self._table = table != self._table, session.roster, table
            if self.owner.follow_table() and router.name != "play" or moved:
                self.owner.saved.save()
        self._banner.follow_table(self.names)
        self.light.warn(session.link_lost)
        router.follow(session)
        if router.page and not router.pending:
            router.page.refresh()

    def _change_page(self) -> "Page":
        router = self._router
        while True:
            self.light.hold(False)
            self.canvas.motion.skip()
            self.canvas.motion.before_redraw(self.now)  # which lets go of the page
            router.close(self._node.hosts())
            self._link.poll()
            if not self.session.roster.in_match() or router.at_a_deal():
                self.owner.saved.save(router.at_a_deal())  # now, while the most RAM is free
            page = router.load(self)
            page.refresh()
            if not router.pending:
                break
            del page
        self.session.look_at(page.picking(), page.IN_MENU)
        self.gestures.cancel(self._clock(ticks_ms()))
        self._link.poll()
        self._dirty, self._wake = True, self.now
        return page

    def _paint(self, page: "Page", now: int) -> None:
        canvas, banner, motion = self.canvas, self._banner, self.canvas.motion
        self._drawn = banner.step(now) or self._dirty or motion.needs_redraw(now)
        if self._drawn:
            self._dirty, self._bar = False, 0
            canvas.clear()
            motion.before_redraw(now)
            page.draw(canvas)
            if banner.text:
                canvas.bottom_line(banner.text)
        self.wake_at(motion.step(now))
        if self._bar or self.gestures.live:
            self._draw_bar(page.hold_ms(), now)
        if canvas.touched:
            self._link.poll()
            self._sending = self.panel.show(canvas.frame, canvas.take_touched())
            self._sending_from = ticks_ms()
            self._send_frame()

    def _draw_bar(self, hold_ms: int, now: int) -> None:
        gestures, bar = self.gestures, 0
        if gestures.live and hold_ms:
            held = now - gestures.pressed_at - _BAR_FROM_MS
            bar = min(max(held, 0) * 8 // (hold_ms - _BAR_FROM_MS) + (held >= 0), 8) * 16
            self.wake_at(min(now + max(-held, 40), gestures.pressed_at + hold_ms))
        if bar != self._bar:
            self.canvas.invert(min(bar, self._bar), 56, abs(bar - self._bar), 8)
            self._bar = bar

    def _send_frame(self) -> None:
        self._sending = self._sending and self.panel.send()
        if self._drawn and not self._sending and self._router.page:
            # A player needs two pictures, and on average the later is two thirds of the way down.
            # Timing from the last byte would give a slow display a head start.
            ticks = ticks_ms()
            early = ticks_diff(ticks, self._sending_from) // 3 if self.panel.WIPES else 0
            self._router.page.drawn(self._clock(ticks) - early)
