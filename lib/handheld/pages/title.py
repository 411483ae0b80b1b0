"""The first page: the tables nearby, and everything that needs no table."""

from engine import const
from handheld.art.logo import SHEET as LOGO
from handheld.link.desk import finder
from handheld.link.replica import count
from handheld.link.wire import LOBBY_SIZE
from handheld.pages.menu import Menu
from handheld.pages.saved import Saved

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_LOOK_MS = const(250)
_KNOCK_MS = const(4000)


class Page(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        saved = Saved()
        saved.apply(app)
        self.message = saved.message
        app.told = app.scene = -1
        app.unsaved, app.best_ms = False, 0
        app.node.sit(0, finder.NO_SEAT, app.now)
        self.finder = finder.Finder(app.node, app.rejoin)
        self.look_at = self.knocked_at = 0
        self.moved = False
        self.refusal = ""

    def _obstacle(self, table: int) -> tuple[str, str]:
        """A few words on a table, and why it cannot be joined."""
        record = self.finder.tables[table][1]
        if not record:
            return "other version", "That table runs another version. Flash all handhelds alike."
        seated = count(record.members)
        if record.seat_of(self.app.node.mine.state, 0) < 0:
            if len(record.state) > LOBBY_SIZE:
                return "playing", "That table is in a game. Join when it is back in its lobby."
            if seated == 8:
                return "full", "That table is full. Eight players is the most."
        return "%d in" % seated, ""

    def items(self) -> list[tuple]:
        app = self.app
        rows: list[tuple] = []
        for table in self.finder.nearby(app.now):
            note, obstacle = self._obstacle(table)
            name = "table" if table < 0 else "table %d" % finder.table_number(table)
            label = "%s (%s)" % ("T" + name[1:] if obstacle else "Join " + name, note)
            rows.append((label, self._join, table))
        return rows + [
            ("New table, or play bots", lambda: finder.new_table(app.node, app.now)),
            ("How to play", app.open, "help"),
            ("Settings", app.open, "settings"),
        ]

    def _join(self, table: int) -> None:
        if table in self.finder.tables:
            self.refusal = self._obstacle(table)[1]
            if not self.refusal:
                self.app.node.sit(table, finder.NO_SEAT, self.app.now)
                self.knocked_at = self.app.now

    def tick(self, now: int) -> None:
        app, node = self.app, self.app.node
        if node.held:
            app.rejoin = True
        elif now >= self.look_at and (self.finder.tables or node.table or len(self.rows) > 3):
            self.look_at = now + _LOOK_MS
            before = self.rows
            if node.table:
                lost = node.table not in self.finder.tables or now - self.knocked_at > _KNOCK_MS
                self.refusal = (
                    "That table does not answer." if lost else self._obstacle(node.table)[1]
                )
                if self.refusal:
                    node.sit(0, finder.NO_SEAT, now)
                    app.dirty = True
            self.rows = self.items()
            labels = [row[0] for row in self.rows]
            if labels != [row[0] for row in before]:
                app.dirty = True
                if len(labels) != len(before):  # keep the pointer on what the player meant
                    stay = self.moved or app.gestures.down
                    self.index = max(self.index + len(labels) - len(before), 0) if stay else 0

    def tap(self, time: int) -> None:
        if self.refusal:
            self.hold()
        else:
            self.moved = True
            super().tap(time)

    def hold(self) -> None:
        if self.refusal or self.app.node.table:
            self.refusal = ""
            self.app.node.sit(0, finder.NO_SEAT, self.app.now)
            self.app.dirty = True
        else:
            super().hold()

    def head(self, canvas: "Canvas") -> int:
        canvas.sprite(LOGO, 0, 10, 0)
        if self.message:
            canvas.text(self.message, 64, 21, 1)
        return 30 if self.message else 26

    def draw(self, canvas: "Canvas") -> None:
        if self.refusal or self.app.node.table:
            canvas.sprite(LOGO, 0, 10, 0)
            canvas.paragraph(self.refusal or "Joining...", 25)
            canvas.hint("back" if self.refusal else "", "" if self.refusal else "back")
        else:
            super().draw(canvas)
