"""A simulated phone: the page's own Python, with a stand-in for its browser."""

import binascii
import math
from types import SimpleNamespace
from typing import Any

from buzzdeck.hardware.clock import Clock
from buzzdeck.hardware.medium import Medium
from buzzdeck.hardware.unit import Unit

_RECONNECT_MS = 400


class Phone(Unit):
    """Switching it off closes the page, and `stored` is what its browser keeps."""

    def __init__(self, clock: Clock, medium: Medium, index: int, seed: int, board: str) -> None:
        super().__init__(clock, medium, index, seed, board)
        self.stored = {"saved": "", "table": ""}
        self.name = ""
        self.locked = False
        self.program = lambda _: self._load_page()
        self.on_natives.append(self._add_browser)
        self._handset: Any = None
        self._in_reach, self._online = True, False

    def _add_browser(self, natives: dict[str, Any]) -> None:
        natives["buzzdeck"], natives["buzzdeck.web"] = SimpleNamespace(), SimpleNamespace()
        natives["binascii"] = binascii
        natives["browser"] = SimpleNamespace(
            keep=lambda text: self.stored.update(saved=text),
            keep_table=lambda text: self.stored.update(table=text),
            lamp=lambda lit, bad: self.lamp.switch(lit),
            play=self.speaker.play,
            paint=self._paint,
            send=self._send,
        )

    def _load_page(self) -> Any:
        kind = self.importer.load("buzzdeck.web.phone.handset").Handset
        chance = self.entropy.randbytes(8).hex()
        handset = self._handset = kind(True, chance, self.stored["saved"], self.stored["table"])
        if self.name:
            handset.rename(self.name)
        handset.find_a_seat()
        self.locked = self._online = False
        self.port.listen(self._hear)
        self._reconnect(0)
        return handset._app

    def _paint(self, frame: str, words: str) -> bool:
        self.bus_bytes += 1
        return False

    def _send(self, packet: str) -> None:
        if self._online:
            self.port.broadcast(bytes.fromhex(packet), self.time())

    def _hear(self, packet: bytes) -> None:
        if self._online:
            self._handset.hear(packet.hex())

    def _edge(self) -> None:
        if self.app and not self.locked:
            self._handset.edge(self.button.pressed, self.ticks_at(self.clock.now))
            self.notice()

    def _step_app(self) -> Any:
        return math.inf if self.locked else self._handset.step()

    # What happens to a phone.

    def lock(self, locked: bool) -> None:
        """Any touch is cancelled, its scripts stop, and its socket dies."""
        if self.app and locked:
            self._handset.cancel(self.ticks_at(self.clock.now))
        self.locked = locked
        self._reconnect(_RECONNECT_MS)

    def reach_server(self, in_reach: bool) -> None:
        if in_reach != self._in_reach:
            self._in_reach = in_reach
            self._reconnect(_RECONNECT_MS)

    def _reconnect(self, within_ms: float) -> None:
        self._online = False
        self.clock.at(self.clock.now, self._tell_page, False)
        self.clock.at(
            self.clock.now + self.entropy.uniform(1, within_ms + 1), self._tell_page, True
        )

    def _tell_page(self, connecting: bool) -> None:
        if self.app and not self.locked:
            self._online = connecting and self._in_reach
            self._handset.set_online(self._online)
            self.notice()
