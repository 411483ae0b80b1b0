"""A simulated phone: the page's own Python, with a stand-in for its browser."""

import json
import math
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from buzzdeck.hardware.clock import Clock
from buzzdeck.hardware.medium import Medium
from buzzdeck.hardware.unit import Unit

_RECONNECT_MS = 400
_DIRECTORY_MS = 20  # to the server and back
_SLOWDOWN = 0.05  # against a Pico; a guess


class Phone(Unit):
    """Switching it off closes the page, and `stored` is what its browser keeps."""

    PYTHONS = ("phones",)

    def __init__(self, clock: Clock, medium: Medium, index: int, seed: int, board: str) -> None:
        super().__init__(clock, medium, index, seed, board)
        self.stored = {"saved": "", "table": ""}
        self.name = self.whole_name = ""
        self.linked, self.wants_touch = True, False  # the solo site is not linked
        self.scene: dict[str, Any] = {}  # the last that it presented
        self._directory = "{}"
        self.locked = False
        self.program = lambda _: self._load_page()
        self.on_natives.append(self._add_browser)
        self._handset: Any = None
        self._in_reach, self._online = True, False

    def _add_browser(self, natives: dict[str, Any]) -> None:
        natives["buzzdeck"], natives["buzzdeck.web"] = SimpleNamespace(), SimpleNamespace()
        natives["browser"] = SimpleNamespace(
            keep=lambda text: self.stored.update(saved=text),
            keep_table=lambda text: self.stored.update(table=text),
            lamp=lambda lit, bad: self.lamp.switch(lit),
            play=self.speaker.play,
            paint=self._paint,
            present=self._present,
            send=self._send,
        )

    def _load_page(self) -> Any:
        kind = self.importer.load("buzzdeck.web.phone.handset").Handset
        chance = self.entropy.randbytes(8).hex()
        handset = self._handset = kind(
            self.linked, chance, self.stored["saved"], self.stored["table"]
        )
        if self.name:
            handset.rename(self.name, self.whole_name)
        handset.set_touch(self.wants_touch)
        handset.set_directory(self._directory)
        handset.find_a_seat()
        self.locked = self._online = False
        self.port.listen(self._hear)
        self._reconnect(0)
        return handset._app

    def _paint(self, frame: str, words: str) -> bool:
        self.bus_bytes += 1
        return False

    def _present(self, scene: str) -> bool:
        self.scene = json.loads(scene)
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

    def _call(self, method: str, *arguments: Any) -> None:
        if self.app and not self.locked:
            getattr(self._handset, method)(*arguments)
            self.wake(self.clock.now)

    # What its player does on the glass.

    def set_touch(self, wanted: bool) -> None:
        self.wants_touch = wanted
        self.processor.slowdown = _SLOWDOWN  # a Pico would take far too long over a scene
        self._call("set_touch", wanted)

    def take(self, choice: str) -> None:
        self._call("take", choice, self.ticks_at(self.clock.now))

    def move(self, moment: int, action: int) -> None:
        self._call("move", moment, action, self.ticks_at(self.clock.now))

    # What happens to a phone.

    def listing(self) -> dict[str, Any]:
        """Its part of the directory."""
        entry = {"name": self.whole_name, "touch": self.wants_touch}
        return {str(self._handset.identity()): entry} if self._handset else {}

    def hear_directory(self, text: str) -> None:
        self._directory = text
        self._call("set_directory", text)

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


def share_directory(phones: Sequence[Phone]) -> None:
    """Stands in for the party's server, which tells every phone of each one's name and face."""
    directory: dict[str, Any] = {}

    def follow(phone: Any) -> None:
        listing = phone.listing()
        if directory | listing != directory:
            directory.update(listing)
            for each in phones:
                arrival = each.clock.now + _DIRECTORY_MS
                each.clock.at(arrival, each.hear_directory, json.dumps(directory))

    for phone in phones:
        phone.watchers.append(follow)
