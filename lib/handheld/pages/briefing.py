"""The ready check: the table waits for those who are new to the game."""

from engine.catalog import mode_rows
from handheld.fields import bits
from handheld.pages.choosing import why_not
from handheld.pages.menu import WaitingRoom, listed
from handheld.pages.page import heading

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(WaitingRoom):
    def _has_the_game(self) -> bool:
        return self.orders.has_mode(self.session.roster.mode)

    def follow_table(self) -> None:
        mode = self.session.roster.mode
        if self._has_the_game() and not self.app.owner.saved.learned >> mode & 1:
            self.app.open("lesson", mode)
        super().follow_table()

    def items(self) -> list[tuple]:
        session, roster = self.session, self.session.roster
        why = why_not(self.app, roster.mode)
        rows: list[tuple] = [("Why not?", self.tell, why)] if why else []
        if self._has_the_game():
            rows.append(("Read the rules again", self.app.open, "lesson", roster.mode))
        if session.leads():
            if not why:
                rows.append(("Start now", self.orders.start_now))
            rows.append(("Back to the lobby", self.orders.to_lobby))
            rows.append(("Run the table", self.app.open, "table"))
        else:
            rows += self.take_lead_row()
        return rows + [("Leave the table", self.leave)]

    def head(self, canvas: "Canvas") -> int:
        roster = self.session.roster
        title = mode_rows()[roster.mode][1] if self._has_the_game() else "another game"
        heading(canvas, "Next: " + title)
        reading = bits(roster.reading & ~(1 << self.session.slot))
        text = "Waiting for " + listed(self.app, reading) if reading else "Dealing..."
        canvas.paragraph("It cannot start." if why_not(self.app, roster.mode) else text, 12, 8)
        return 29
