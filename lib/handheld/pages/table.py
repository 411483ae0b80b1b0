"""The leader's say over who is at the table."""

from handheld.fields import bits
from handheld.pages.menu import LeadersMenu

if False:  # for annotations only
    from collections.abc import Callable


class Page(LeadersMenu):
    title = "Run the table"

    def items(self) -> list[tuple]:
        session, roster = self.session, self.session.roster
        orders, locked = self.orders, roster.locked
        rows: list[tuple] = [
            ("Unlock the table" if locked else "Lock the table", orders.lock, not locked),
            ("Idle timer: " + _timer_label(roster.idle_seconds), self._choose_timer),
        ]
        others = ~(1 << session.slot)
        if roster.members & others:
            rows.append(
                ("Remove a player", self._choose, "Remove whom?", orders.remove, roster.members)
            )
        if roster.present() & others:
            rows.append(
                ("Hand over the lead", self._choose, "To whom?", orders.hand_over, roster.present())
            )
        return rows + [("Back", self.app.go_back)]

    def _choose_timer(self) -> None:
        timers = [(_timer_label(seconds), seconds) for seconds in (45, 0, 20, 90, 180)]
        self.ask("A bot plays after", timers, self.orders.idle_after)

    def _choose(self, title: str, order: "Callable[[bytes], None]", slots: int) -> None:
        """The list stays as it was opened, so that nobody else slips under the pointer."""
        session, names = self.session, self.app.names.players

        def give(identity: bytes) -> None:
            if session.roster.members >> session.roster.slot_of(identity) & 1:
                order(identity)
            else:
                self.tell("That player has already left.")

        others = bits(slots & ~(1 << session.slot))
        self.ask(
            title, [(names[s], bytes(session.roster.profile(s).identity)) for s in others], give
        )


def _timer_label(seconds: int) -> str:
    return "%d s" % seconds if seconds else "off"
