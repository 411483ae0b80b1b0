"""A handheld's parts, as handheld/drivers/interfaces.py has them, over the page's `browser` module.

Only numbers and text cross to JavaScript, since each object that does is kept on both sides.
"""

from binascii import hexlify, unhexlify

import browser
from browser import keep, lamp, paint, play, send

from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable

    from buzzdeck.web.phone.words import WordedCanvas

_MOST_QUEUED = 64


def text_of(data: "bytes | bytearray") -> str:
    return hexlify(data).decode()


class TouchButton:
    def __init__(self) -> None:
        self.pressed, self.ticks = False, 0
        self._edges: list[tuple[bool, int]] = []

    def add(self, pressed: bool, ticks: int) -> None:
        self._edges.append((pressed, ticks))

    def forget(self) -> None:
        self._edges.clear()

    def waiting(self) -> int:
        return len(self._edges)

    def read(self) -> bool:
        if not self._edges:
            return False
        self.pressed, self.ticks = self._edges.pop(0)
        return True


class PageLamp:
    def switch(self, lit: bool, bad: bool) -> None:
        lamp(lit, bad)

    def close(self) -> None:
        pass


class PageSound:
    def play(self, hertz: int) -> None:
        play(hertz)


class PagePanel:
    """A frame or scene counts as being sent until the browser has painted it."""

    WIPES = False

    def __init__(self, canvas: "WordedCanvas") -> None:
        self.waiting = False
        self._canvas, self._shown = canvas, b""
        self._scene = ""

    def present(self, scene: str) -> bool:
        if scene != self._scene and hasattr(browser, "present"):
            self._scene, self._shown = scene, b""
            self.waiting = browser.present(scene)
        return self.waiting

    def show_next_at_once(self) -> None:
        """Every frame is."""

    def show(self, frame: bytearray, pages: int) -> bool:
        if frame != self._shown:
            self._shown = bytes(frame)
            self.waiting = paint(text_of(frame), self._canvas.read())
        return self.waiting

    def note_painted(self) -> None:
        self.waiting = False

    def send(self) -> bool:
        return self.waiting

    def dim(self, dimmed: bool) -> None:
        pass

    def sleep(self, asleep: bool) -> None:
        """A phone locks its own screen."""


class SocketLink:
    NAME = "WebSocket"
    RELAYS = False
    GAP_MS = 4  # for a Pico W beyond the bridge
    RETRY_MS = 60
    hops = 0

    def __init__(self) -> None:
        self._queue: list[bytes] = []

    def add(self, packet: bytes) -> None:
        self._queue = self._queue[1 - _MOST_QUEUED :] + [packet]

    def poll(self) -> int:
        return len(self._queue)

    def receive(self) -> "bytes | None":
        return self._queue.pop(0) if self._queue else None

    def send(self, packet: bytes) -> None:
        send(text_of(packet))

    def stay_alert(self, alert: bool) -> None:
        pass


class PageStorage:
    def __init__(self, kept: str) -> None:
        try:
            self._entry = unhexlify(kept)
        except ValueError:
            self._entry = b"damaged"

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        return self._entry + b"\xff" * (ENTRY_SIZE - len(self._entry))

    def write(self, entry: bytearray) -> None:
        keep(text_of(entry))

    def tidy(self, entry: bytearray) -> None:
        pass
