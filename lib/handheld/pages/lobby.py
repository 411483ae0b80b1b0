"""Who is at the table. The leader picks the game from here."""

from engine.catalog import mode_rows
from handheld.fields import bits, count
from handheld.link.session import PICKING_NOTHING, PICKING_PARTY
from handheld.names import table_number
from handheld.pages.menu import WaitingRoom
from handheld.pages.page import heading

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(WaitingRoom):
    people: "list[str] | None" = None

    def items(self) -> list[tuple]:
        app, session, roster = self.app, self.session, self.session.roster
        rows: list[tuple] = []
        if session.leads():
            if roster.party_under_way():
                label = "Resume party (%d of %d)" % (
                    count(roster.played) + 1,
                    count(roster.playlist),
                )
                rows.append((label, self.orders.resume_party))
            rows += [("Choose a game", app.open, "games"), ("Party night", app.open, "party")]
        else:
            rows += self.take_lead_row()
        rows += [
            ("Handicap: " + _boost_label(app.owner.saved.boost), self._choose_boost),
            ("Name: " + app.names.own, app.open, "name"),
        ]
        if session.leads():
            rows.append(("Run the table", app.open, "table"))
        return rows + [("How to play", app.open, "help"), ("Leave the table", self.leave)]

    def follow_table(self) -> None:
        """Most changes to a roster do not show here, and drawing holds up a ring."""
        people = [self.app.names.players[slot] for slot in bits(self.session.roster.members)]
        title = self._title()
        if self.relist() or people != self.people or title != self.title:
            self.people, self.title = people, title
            self.app.redraw()

    def hold(self) -> None:
        super().hold()
        self.app.redraw()

    def _title(self) -> str:
        session, roster = self.session, self.session.roster
        if session.leads():
            state = "full" if roster.members == 255 else "others may join"
            state = "locked" if roster.locked else state
            if self.app.link_name == "none":
                return "You against bots"
        elif session.picking == PICKING_NOTHING:
            state = self.app.names.players[roster.leader] + " picks"
        else:
            titles = [row[1] for row in mode_rows()][session.picking :] + ["a new game"]
            return "Picking: " + ("a party" if session.picking == PICKING_PARTY else titles[0])
        return "Table %d: %s" % (table_number(session.table), state)

    def _choose_boost(self) -> None:
        levels = [(_boost_label(level), level) for level in range(5)]
        self.ask(
            "Give me a head start", levels, self._set_boost, min(self.app.owner.saved.boost, 4)
        )

    def _set_boost(self, level: int) -> None:
        saved = self.app.owner.saved
        saved.boost = level
        self.app.owner.keep()

    def head(self, canvas: "Canvas") -> int:
        heading(canvas, self.title)
        people = self.people or []
        for place, name in enumerate(people):
            canvas.text(name, place % 4 * 32, 11 + place // 4 * 8)
        top = 20 if len(people) < 5 else 28
        canvas.invert(0, top, 128, 1)
        return top + 2


def _boost_label(level: int) -> str:
    return "%d%% faster" % (20 * level) if level else "none"
