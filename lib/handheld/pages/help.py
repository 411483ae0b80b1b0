"""How to play: the list of games."""

from engine.catalog import mode_rows
from handheld.pages.menu import Menu


class Page(Menu):
    title = "How to play"

    def items(self) -> list[tuple]:
        rows: list[tuple] = [
            (row[1], self.app.open, "rules", mode) for mode, row in enumerate(mode_rows())
        ]
        return rows + [("Back", self.app.go_back)]
