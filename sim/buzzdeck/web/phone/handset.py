"""The app on a phone. Its methods are all that the page calls."""

from binascii import unhexlify

from adafruit_ticks import ticks_ms
from browser import keep_table

from buzzdeck.web.phone import parts
from buzzdeck.web.phone.keepsake import Keepsake
from buzzdeck.web.phone.usher import Usher
from buzzdeck.web.phone.words import WordedCanvas
from handheld.app import App
from handheld.boot.connect import connect
from handheld.boot.recall import recall
from handheld.drivers.unlinked import Unlinked
from handheld.light import Light
from handheld.owner import Owner
from handheld.power import Power

_SWEEP_MS = 300
UNTIL_PAINTED = -1


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


class _TouchedApp(App):
    def abandon_press(self) -> None:
        """The press that is under way was not meant, like a touch that the system took over."""
        self.gestures.cancel(self.now)
        if self._router.page:
            self._router.page.abandon()


class Handset:
    """Bytes come as hexadecimal text."""

    def __init__(self, linked: bool, chance: str, saved: str, table: str) -> None:
        canvas, self._button, self._link = WordedCanvas(), parts.TouchButton(), parts.SocketLink()
        self._panel = parts.PagePanel(canvas)
        link = self._link if linked else Unlinked()
        node, session = connect(link, _read, unhexlify(chance))
        light = Light(parts.PageLamp(), parts.PageSound())
        self._owner = owner = Owner(recall(parts.PageStorage(saved)), session, light, "", _SWEEP_MS)
        self._app = _TouchedApp(
            self._button, light, self._panel, link, node, session, owner, canvas, Power(self._panel)
        )
        self._membership, self._keepsake = node.membership, Keepsake(node, keep_table)
        self._usher: Usher | None = Usher(
            self._app.door(), int.from_bytes(owner.saved.table, "big"), linked
        )
        self.set_online(not linked)
        if owner.saved.expected:
            self._keepsake.recall(table)

    def step(self) -> int:
        """Returns the ms until it is needed again, or UNTIL_PAINTED."""
        wait = self._app.step(ticks_ms())
        self._keepsake.follow()
        if self._membership.replica:
            self._usher = None
        if self._panel.waiting:
            return UNTIL_PAINTED
        if self._button.waiting() or self._link.poll():
            return 0
        return min(wait, self._usher.step(self._app.now)) if self._usher else wait

    def find_a_seat(self) -> None:
        if self._usher:
            self._usher.begin()

    def set_online(self, online: bool) -> None:
        self._membership.set_offline(not online, self._app.now)

    def painted(self) -> None:
        self._panel.note_painted()

    def hear(self, packet: str) -> None:
        self._link.add(unhexlify(packet))

    def edge(self, pressed: bool, ticks: int) -> None:
        self._button.add(pressed, ticks)

    def cancel(self, ticks: int) -> None:
        self._button.forget()
        self._app.abandon_press()
        self._button.add(False, ticks)

    def name(self) -> str:
        return self._owner.name

    def rename(self, name: str) -> None:
        self._owner.rename(name)

    def muted(self) -> bool:
        return bool(self._owner.saved.mute)

    def toggle_sound(self) -> None:
        self._owner.toggle_sound()
