"""Giving up a seat. If the table cannot be told, the handheld goes anyway."""

from handheld.pages import page

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(page.Page):
    def hold(self) -> None:
        self.app.door().leave(True)

    def draw(self, canvas: "Canvas") -> None:
        canvas.paragraph("Leaving the table...", 22)
        canvas.hint("", "go now")
