"""Giving up a seat. If the table cannot be told, the handheld goes anyway."""

from engine import const
from handheld.link.wire import LEAVE
from handheld.pages import page

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_PATIENCE_MS = const(1500)


class Page(page.Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.rejoin = False
        alone = app.node.held.members & ~app.node.held.away == 1 << app.node.seat
        self.until = app.now + (0 if alone else _PATIENCE_MS)

    def tick(self, now: int) -> None:
        if now >= self.until:
            self.hold()
        elif self.app.node.asking() != LEAVE:
            self.app.node.request(LEAVE, now)

    def tap(self, time: int) -> None:
        pass

    def hold(self) -> None:
        self.app.open("title")

    def draw(self, canvas: "Canvas") -> None:
        canvas.paragraph("Leaving the table...", 22)
        canvas.hint("", "go now")
