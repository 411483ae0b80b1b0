"""How to play: a list of the modes, and each one's pages."""

from engine.catalog import load, mode_row, mode_rows, unload
from handheld.pages.menu import Menu, heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page(Menu):
    title = "How to play"

    def __init__(self, app: "App", mode: int = -1, then: str = "") -> None:
        super().__init__(app)
        self.pages: tuple = ()
        self.direct, self.then = mode >= 0, then
        if self.direct:
            self._read(mode)

    def items(self) -> list[tuple]:
        rows: list[tuple] = [
            (mode[1], self._read, number) for number, mode in enumerate(mode_rows())
        ]
        return rows + [("Back", self.app.go_back)]

    def _read(self, mode: int) -> None:
        name, _, _, screen = mode_row(mode)
        try:
            self.pages = load("handheld.help." + name.replace("-", "_")).HELP
        except ImportError:  # a mode may keep its help in its screen file
            self.pages = load("handheld.screens." + screen).HELP
        unload("handheld.help")
        self.mode, self.at = mode, 0

    def tap(self, time: int) -> None:
        if self.pages:
            self.at = (self.at + 1) % len(self.pages)
            self.app.dirty = True
        else:
            super().tap(time)

    def hold(self) -> None:
        if not self.pages:
            super().hold()
        elif self.then:
            self.app.open(self.then, self.mode)
        elif self.direct:
            self.app.go_back()
        else:
            self.pages = ()
            self.app.dirty = True

    def draw(self, canvas: "Canvas") -> None:
        if self.pages:
            heading(canvas, "%s %d/%d" % (mode_row(self.mode)[1], self.at + 1, len(self.pages)))
            canvas.paragraph(self.pages[self.at], 12, 8)
            canvas.hint("next page", "back")
        else:
            super().draw(canvas)
