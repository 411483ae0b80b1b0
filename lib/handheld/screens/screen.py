"""What a mode's screen file provides, with the usual answers. It draws in rows 0 to 53.

Every screen writes `news()`. One for turns adds `draw(key)` and `label(key)`; one for races adds
`draw_race(target)` and `prompt()`. See docs/extending.md.
"""

from engine import const

if False:  # for annotations only
    from typing import Any

    from handheld.canvas import Canvas
    from handheld.drivers.light import Light
    from handheld.link.wire import Record

GROUP = const(0x8000)


class Screen:
    view: "Any"  # the seat's view of the game
    names: list[str]
    record: "Record"
    sent = False  # this seat's move is on its way to the host

    def __init__(self, canvas: "Canvas", seat: int) -> None:
        self.canvas = canvas
        self.seat = seat

    def update(self) -> None:
        """There is a new view."""

    def celebrate(self, light: "Light", best_ms: int) -> int:
        """There is news: signal it if it is this seat's, and return its best buzz so far."""
        return best_ms

    def order(self, actions: list[int]) -> list[int]:
        return actions

    def group(self, action: int) -> int:
        """GROUP plus a number puts the action in a second list."""
        return action

    def looks(self) -> int:
        """How many pages there are to look at; they are drawn as keys -1, -2 and on."""
        return 1

    def hold_ms(self, key: int) -> int:
        return 500

    def who(self, seats: int) -> str:
        """The seats in a mask, in at most 14 characters."""
        names = [self.names[seat] for seat in self.view.seats(seats)]
        return ", ".join(names) if 0 < len(names) < 3 else "%d players" % len(names)

    def status(self) -> str:
        """Whom the table is waiting for."""
        if self.view.waiting >> self.seat & 1 and not self.sent:
            return "Your move: tap on"
        others = self.view.waiting & ~(1 << self.seat)
        return "Waiting for " + self.who(others) if others else "Waiting"
