"""A list to tap through and hold to choose from."""

from engine import const
from handheld.art.marks import SHEET as MARKS
from handheld.canvas import fit
from handheld.pages.page import Page

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.app import App
    from handheld.canvas import Canvas

_POINTER = const(5)


class Menu(Page):
    """A page gives `title`, and `items()`: each a label, a function and its arguments."""

    title = ""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.index = 0
        self.rows: list[tuple] = []
        self.question: tuple | None = None

    def items(self) -> list[tuple]:
        return []

    def ask(self, title: str, answers: list[tuple], then: "Callable", start: int = 0) -> None:
        """Show (label, value) pairs in place of the items, and pass the chosen value on."""
        rows = [(label, then, value) for label, value in answers] + [("Back", self.refresh)]
        self.question = (title, self.index)
        self.rows, self.index = rows, start

    def refresh(self) -> None:
        if not self.question:
            self.rows = self.items()
            self.index = min(self.index, len(self.rows) - 1)
        self.app.dirty = True

    def tap(self, time: int) -> None:
        self.index = (self.index + 1) % len(self.rows)
        self.app.dirty = True

    def hold(self) -> None:
        row = self.rows[self.index]
        if self.question:
            self.index = self.question[1]
            self.question = None
        row[1](*row[2:])
        self.refresh()

    def head(self, canvas: "Canvas") -> int:
        """Draw what is above the list, and return where the list starts."""
        return heading(canvas, self.title)

    def draw(self, canvas: "Canvas") -> None:
        top = heading(canvas, self.question[0]) if self.question else self.head(canvas)
        room = (54 - top) // 8
        pitch = 9 if room * 9 <= 54 - top else 8
        first = self.index // room * room
        for line, row in enumerate(self.rows[first : first + room]):
            canvas.text(fit(row[0], 118), 6, top + line * pitch)
        canvas.sprite(MARKS, _POINTER, 0, top + (self.index - first) * pitch)
        if len(self.rows) > room > 1:
            span = (53 - top) * room // (len(self.rows) + -len(self.rows) % room)
            canvas.invert(126, top + first // room * span, 2, span)
        canvas.hint("next" if len(self.rows) > 1 else "", "choose")


def heading(canvas: "Canvas", title: str) -> int:
    canvas.invert(0, 0, 128, 10)
    canvas.text(title, 64, 1, 1)
    return 13
