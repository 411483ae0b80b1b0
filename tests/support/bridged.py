"""Simulated boards and phones, which hear each other only through the real relay and bridge."""

import functools
import json
from types import SimpleNamespace
from unittest.mock import patch

from scenes import at_one_table
from tables import MODES, choose, join, unit, until

from buzzdeck.rig import Rig
from buzzdeck.testing import Table
from buzzdeck.web.relay import Relay
from buzzdeck.web.usb_bridge import UsbBridge

POLL_MS = 3


class Socket:
    """A phone's way to the relay, in place of its port on the medium."""

    def __init__(self, phone, relay):
        self._phone, self._relay, self._client, self._arrive = phone, relay, relay.admit(), None

    def listen(self, arrive):
        self._arrive = arrive

    def switch_off(self):
        self._arrive = None

    def broadcast(self, packet, time):
        self._phone.clock.at(time, self._relay.pass_on, packet, self._client)

    def deliver(self):
        for packet in self._client.take_packets():
            if self._arrive:
                self._arrive(packet)
                self._phone.notice()


class BridgedRoom:
    """The boards come first in `table`, and are at one table. Phones are off, and the cable out.

    `bridge` is the board on USB. A `spare` one has no display, and is the last board.
    """

    def __init__(self, link, boards=2, phones=1, bridge=1, spare=False, seed=0):
        self._phones = range(boards, boards + phones)
        with patch("buzzdeck.testing.Rig", functools.partial(Rig, phones=self._phones)):
            self.table = table = Table(boards + phones, seed=seed, link=link, render=False)
        table._rig.medium.ring_size = boards
        self.board = unit(table, boards - 1 if spare else bridge)
        self.players = [i for i in range(len(table)) if not (spare and i == self.board.index)]
        self.relay, self.said = Relay(lambda: table.now / 1000), []
        self._cable, self._bridge = SimpleNamespace(port=None, refusal=""), None
        self._screen = self.relay.admit(is_screen=True)
        for index in self._phones:
            table[index].power_off()
            unit(table, index).port = Socket(unit(table, index), self.relay)
        if spare:
            self.board.oled = None
            self.board.reboot()
        table[0].choose("New table")
        for index in self.players[1 : boards - spare]:
            join(table, index)
        self._poll()

    def _poll(self):
        if self._bridge:
            self._bridge.step()
        for index in self._phones:
            unit(self.table, index).port.deliver()
        self.table._rig.clock.at(self.table.now + POLL_MS, self._poll)

    def start_party(self):
        self.plug()
        self._bridge = UsbBridge(self.relay, self._cable, self.said.append)
        assert until(self.table, self.is_bridged, 5000), self.said

    def bring_phones(self):
        for index in self._phones:
            self.table[index].power_on()
            self.table.wait_for("Table ", index)
        self.table.advance(500)

    def is_bridged(self):
        return "carries" in "".join(self.said[-1:])

    def plug(self):
        usb = self.board.usb
        usb.plugged = True
        self._cable.port = SimpleNamespace(name="COM3", read=usb.read, write=usb.write)
        if not self.board.app:
            self.board.power_on()

    def unplug(self, on_battery):
        self.board.usb.plugged, self._cable.port = False, None
        if not on_battery:
            self.board.power_off()

    def big_screen(self):
        """What it was last sent."""
        return json.loads(self._screen._waiting[-1])

    def people(self):
        return [person["name"] for person in self.big_screen()["people"]]

    def together(self):
        """Whether all are at one table within the ten seconds that the link allows itself."""

        def done():
            pages = {unit(self.table, index).page_name for index in self.players}
            return not pages & {"", "paused", "title"} and at_one_table(self.table, self.players)

        return until(self.table, done, 10_000)

    def begin_well(self):
        """By the quickest way through the menus."""
        for index in self.players:
            owner = unit(self.table, index).app.owner
            owner.saved.learned, owner.saved.playlist = 0xFFFF, 1 << MODES.index("well")
            owner.keep()
        self.table.advance(600)
        choose(self.table[0], "Party night", "Start 1 game")


def gathered(link, **more):
    room = BridgedRoom(link, **more)
    room.start_party()
    room.bring_phones()
    assert room.together()
    return room
