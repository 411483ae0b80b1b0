"""The first page: the tables nearby, and everything that needs no table."""

from engine import const
from handheld.art.logo import SHEET as LOGO
from handheld.fields import count
from handheld.link.packet import DROPPED, REMOVED, TWIN
from handheld.motion import glide
from handheld.names import table_number
from handheld.pages.menu import Menu

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas
    from handheld.link.packet import Roster

_LOOK_MS = const(250)
_KNOCK_MS = const(6000)


class Page(Menu):
    SHOWS_BATTERY = True

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self._tables = self._joining = self.look_at = self._knocked_at = 0
        self._moved = False
        self._note = app.owner.saved.message
        if app.now < 500:  # it has just been switched on
            app.canvas.motion.begin(app.now)
            app.light.tunes.play("Gceg.c.g--")

    def refresh(self) -> None:
        ended = self.session.take_ending()
        if ended == REMOVED:
            self.message = "The leader removed you from the table."
        elif ended == TWIN:
            self.message = "A copy of this handheld has that seat. Join to get your own."
        elif ended == DROPPED:
            self._note = "The table is out of reach"
        super().refresh()

    def _obstacle(self, roster: "Roster | None") -> tuple[str, str]:
        """A few words on a table, and why it cannot be joined."""
        if not roster:
            return "other version", "That table runs another version. Flash all handhelds alike."
        slot = roster.slot_of(self.session.identity())
        if roster.members >> slot & 1 or roster.open_to(slot):
            return "playing" if roster.in_match() else "%d in" % count(roster.members), ""
        if roster.locked:
            return "locked", "That table is locked. Ask its leader to open it."
        return "full", "That table is full. Eight players is the most."

    def items(self) -> list[tuple]:
        rows: list[tuple] = []
        for table, roster in self.session.nearby():
            note, obstacle = self._obstacle(roster)
            name = "table %d (%s)" % (table_number(table), note) if roster else "table (%s)" % note
            if obstacle:
                rows.append(("T" + name[1:], self.tell, obstacle))
            else:
                rows.append(("Join " + name, self._join, table))
        self._tables = len(rows)
        rows += [
            ("New table, or play bots", self.session.found),
            ("How to play", self.app.open, "help"),
            ("Time trial", self.app.open, "trials"),
            ("Settings", self.app.open, "settings"),
        ]
        return rows + [("Switch off", self._switch_off)] * self.app.power.can_switch_off

    def _switch_off(self) -> None:
        self.session.leave(True)
        self.app.power.switch_off(self.app.now)

    def _join(self, table: int) -> None:
        self.session.join(table)
        self._joining, self._knocked_at = table, self.app.now

    def _give_up(self, why: str) -> None:
        self._joining = 0
        self.session.leave(True)
        self.tell(why)

    def tick(self, now: int) -> None:
        if now < self.look_at:
            return
        self.look_at = now + _LOOK_MS
        nearby = self.session.nearby()
        if self._joining:
            obstacles = [
                self._obstacle(each)[1] for table, each in nearby if table == self._joining
            ]
            if any(obstacles):
                self._give_up(obstacles[0])
            elif now - self._knocked_at > _KNOCK_MS:
                self._give_up("That table does not answer.")
        elif nearby or self._tables:
            before = len(self.rows)
            if self.relist():
                self.app.redraw()
                if len(self.rows) != before and not (self._moved or self.app.gestures.down):
                    self.index = 0

    def tap(self, time: int) -> None:
        if not self._joining:
            self._moved = True
            super().tap(time)

    def hold(self) -> None:
        if self._joining:
            self._give_up("")
        else:
            super().hold()

    def head(self, canvas: "Canvas") -> int:
        for first in range(0, LOGO[0], 18):
            canvas.motion.over(3 * first, 280, _deal_in, canvas, first)
        if (percent := self.app.power.percent) >= 0:
            level = (percent * 12 + 99) // 100
            canvas.invert(123, 1, 3, 1)
            canvas.card(121, 2, 7, 16)
            canvas.invert(123, 16 - level, 3, level)
        if self._note:
            canvas.text(self._note, 64, 21, 1)
        return 30 if self._note else 26

    def draw(self, canvas: "Canvas") -> None:
        if self.app.power.leaving:
            canvas.paragraph("Goodbye!\n\nPress the button\nto switch on again.", 12)
        elif self._joining:
            canvas.text("Joining...", 64, 22, 1)
            canvas.hint("", "back")
        else:
            super().draw(canvas)


def _deal_in(part: int, canvas: "Canvas", first: int) -> None:
    canvas.slice(LOGO, 0, glide(part, 110 - first, 10), 0, first, 18)
