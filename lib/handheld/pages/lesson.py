"""Before a player's first game of a kind: its rules, its gesture, and practice for a buzz."""

from engine.catalog import rules
from handheld.pages import rules as reader

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_TURNS = (
    "On your turn the light is on. Tap to see each choice. Hold until the bar fills to take it."
)
_RACES = "The earliest right press wins. Tap now to try one that does not count."


class Page(reader.Page):
    def __init__(self, app: "App", mode: int) -> None:
        super().__init__(app, mode)
        self._races = rules(mode).RACES
        self.pages += (_RACES if self._races else _TURNS,)

    def _practice_is_next(self) -> bool:
        return self._races and self.at == len(self.pages) - 1

    def tap(self, time: int) -> None:
        if self._practice_is_next():
            self.app.open("practice", self.topic, True)
        else:
            super().tap(time)

    def hold(self) -> None:
        self.app.owner.learn(self.topic)
        self.app.go_back()

    def draw(self, canvas: "Canvas") -> None:
        self.draw_page(canvas)
        canvas.hint("try it" if self._practice_is_next() else "next page", "ready")
