"""One game's help, a page for each tap."""

from engine.catalog import mode_row
from engine.lifetimes import load
from handheld.help import help_for
from handheld.pages import page
from handheld.pages.page import heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page(page.Page):
    def __init__(self, app: "App", mode: int) -> None:
        super().__init__(app, mode)
        name, self.title, _, screen = mode_row(mode)
        self.pages = help_for(name)
        if not self.pages:  # a mode may keep its help in its screen file
            self.pages = getattr(load("handheld.screens." + screen), "HELP", ("No help here.",))
        self.at = 0

    def tap(self, time: int) -> None:
        self.at = (self.at + 1) % len(self.pages)
        self.app.redraw()

    def hold(self) -> None:
        self.app.go_back()

    def draw_page(self, canvas: "Canvas") -> None:
        heading(canvas, "%s %d/%d" % (self.title, self.at + 1, len(self.pages)))
        canvas.paragraph(self.pages[self.at], 12, 8)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_page(canvas)
        canvas.hint("next page", "back")
