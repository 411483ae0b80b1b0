"""The player's wins, and their best in each game."""

from engine.catalog import MOST_MODES, mode_rows
from handheld import records
from handheld.fields import word_at
from handheld.pages.menu import Menu
from handheld.wording import counted

if False:  # for annotations only
    from handheld.app import App


class Page(Menu):
    title = "My record"

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        saved, lines = app.owner.saved, []
        for mode, row in enumerate(mode_rows()):
            wins, bests = word_at(saved.wins, mode), records.describe(saved, mode)
            if wins or bests:
                lines += ["%s: %d won" % (row[1], wins)] + ["  " + best for best in bests]
        if saved.best_ms:
            lines.insert(0, "Best buzz: %d ms" % saved.best_ms)
        total = int.from_bytes(saved.absent_wins, "big")
        for mode in range(MOST_MODES):
            total += word_at(saved.wins, mode)
        lines.insert(0, "Won %d of %s" % (total, counted(saved.games, "game")))
        self._lines = lines

    def items(self) -> list[tuple]:
        return [(line, None) for line in self._lines] + [("Back", self.app.go_back)]
