"""The leader's list of games."""

from engine.catalog import mode_rows
from handheld.link.session import PICKING_NOTHING
from handheld.pages.choosing import NOT_ON_ALL, why_not
from handheld.pages.menu import LeadersMenu

if False:  # for annotations only
    from handheld.app import App


class Page(LeadersMenu):
    title = "Which game?"

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        if app.owner.saved.mode < len(mode_rows()):  # or that game is not on this drive now
            self.index = app.owner.saved.mode

    def items(self) -> list[tuple]:
        rows: list[tuple] = []
        for mode, row in enumerate(mode_rows()):
            why = why_not(self.app, mode)
            if why:
                rows.append((row[1] + NOT_ON_ALL, self.tell, why))
            else:
                rows.append((row[1], self.app.open, "setup", mode, True))
        return rows + [("Back", self.app.go_back)]

    def picking(self) -> int:
        return self.index if self.index < len(self.rows) - 1 else PICKING_NOTHING
