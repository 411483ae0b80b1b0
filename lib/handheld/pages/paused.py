"""Too few handhelds are in reach to agree on a move, or the others cannot hear this one."""

from engine import const
from handheld.fields import bits
from handheld.pages.menu import Menu, listed
from handheld.pages.page import heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_LOOK_MS = const(500)


class Page(Menu):
    IN_MENU = False  # a race waits for this player
    cause = ""
    look_at = 0

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.door = app.door()

    def items(self) -> list[tuple]:
        bots = self.session.roster.in_match() and not self.session.patient
        label = "Go on with bots" if bots else "Go on without them"
        rows: list[tuple] = [(label, self.door.go_on), ("Leave", self.door.leave)]
        return [("Reconnecting...", None)] * self.door.is_offline() + rows

    def tick(self, now: int) -> None:
        if now >= self.look_at:
            self.look_at = now + _LOOK_MS
            if self._cause() != self.cause:
                self.refresh()

    def refresh(self) -> None:
        if self.relist() and self.door.is_offline():
            self.index = 0  # waiting is the likely choice
        self.app.redraw()

    def _cause(self) -> str:
        session, names = self.session, self.app.names
        heard = bits(self.door.heard() & ~(1 << session.slot))
        if self.door.is_offline():
            return "This phone cannot reach the party's computer."
        if self.door.is_unheard():
            return "The others go on, but cannot hear you."
        if not session.link_lost:
            return "Getting your seat back..."
        if self.app.link_name == "UART ring":  # nothing is heard from beyond the gap
            after = names.players[max(heard, key=self.door.hops)] if heard else "you"
            return "The ring is broken just before %s." % after
        missing = listed(self.app, bits(session.roster.members & ~self.door.heard()))
        return "Waiting for %s to come back." % (missing or "the others")

    def head(self, canvas: "Canvas") -> int:
        self.cause = self._cause()
        heading(canvas, "Paused: link lost")
        canvas.paragraph(self.cause, 13)
        return 35
