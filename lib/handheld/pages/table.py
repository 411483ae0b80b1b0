"""The leader's say over who is at the table."""

from handheld.fields import bits
from handheld.link.packet import HAND_OVER, IDLE_AFTER, LOCK, REMOVE
from handheld.pages.menu import LeadersMenu


class Page(LeadersMenu):
    title = "Run the table"

    def items(self) -> list[tuple]:
        session, roster = self.session, self.session.roster
        locked = roster.locked
        rows: list[tuple] = [
            ("Unlock the table" if locked else "Lock the table", session.order, LOCK, not locked),
            ("Idle timer: " + _timer_label(roster.idle_seconds), self._choose_timer),
        ]
        others = ~(1 << session.slot)
        if roster.members & others:
            rows.append(("Remove a player", self._choose, "Remove whom?", REMOVE, roster.members))
        if roster.present() & others:
            rows.append(
                ("Hand over the lead", self._choose, "To whom?", HAND_OVER, roster.present())
            )
        return rows + [("Back", self.app.go_back)]

    def _choose_timer(self) -> None:
        timers = [(_timer_label(seconds), seconds) for seconds in (45, 0, 20, 90, 180)]
        self.ask("A bot plays after", timers, lambda value: self.session.order(IDLE_AFTER, value))

    def _choose(self, title: str, order: int, slots: int) -> None:
        names = self.app.names.slots
        people = [(names[slot], slot) for slot in bits(slots) if slot != self.session.slot]
        self.ask(title, people, lambda slot: self.session.order(order, slot))


def _timer_label(seconds: int) -> str:
    return "%d s" % seconds if seconds else "off"
