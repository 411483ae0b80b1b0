"""Who is at the table. The leader picks the game from here."""

from engine.catalog import mode_rows
from handheld.link.desk.finder import table_number
from handheld.pages.menu import Menu, heading
from handheld.pages.saved import Saved

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(Menu):
    def _leads(self) -> bool:
        return bool(self.app.record and self.app.record.leader() == self.app.node.seat)

    def items(self) -> list[tuple]:
        app = self.app
        rows: list[tuple] = []
        if self._leads():
            rows = [("Choose a game", self._choose_mode), ("Party night", app.open, "party")]
        return rows + [
            ("Handicap: " + _boost_label(app.node.mine.boost), self._choose_boost),
            ("How to play", app.open, "help"),
            ("Leave the table", app.open, "leaving"),
        ]

    def _choose_mode(self) -> None:
        modes = [(mode[1], number) for number, mode in enumerate(mode_rows())]
        last = min(Saved().mode, len(mode_rows()) - 1)
        self.ask("Which game?", modes, lambda mode: self.app.open("setup", mode), last)

    def _choose_boost(self) -> None:
        levels = [(_boost_label(level), level) for level in range(5)]
        self.ask("Give me a head start", levels, self._set_boost, self.app.node.mine.boost)

    def _set_boost(self, level: int) -> None:
        saved = Saved()
        saved.boost = level
        saved.save()
        saved.apply(self.app)

    def head(self, canvas: "Canvas") -> int:
        app = self.app
        record, names = app.record, app.names()
        if not record:
            return 13
        title = "Table %d" % table_number(app.node.table)
        leader = names[record.leader()]
        welcome = ": full" if record.members == 255 else ": others may join"
        heading(canvas, title + (welcome if self._leads() else ": %s picks" % leader))
        seats = [seat for seat in range(8) if record.members >> seat & 1]
        for place, seat in enumerate(seats):
            canvas.text(names[seat], place % 4 * 32, 11 + place // 4 * 8)
        top = 20 if len(seats) < 5 else 28
        canvas.invert(0, top, 128, 1)
        return top + 2


def _boost_label(level: int) -> str:
    return "%d%% faster" % (20 * level) if level else "none"
