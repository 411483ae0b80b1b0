"""What the screens of all races share."""

from engine import const
from handheld.screens import screen

COUNTDOWN_MS = const(3000)
COUNTDOWN = "c...........c..........."  # its last two seconds


class RaceScreen(screen.Screen):
    CURSOR_AFTER_MS = 200  # from the press. A release before then claims nothing.

    if False:  # written by each mode; the last three only if it has a ring

        def draw_race(self, target: int) -> None: ...
        def prompt(self) -> str: ...
        def draw_sweep(self, target: int) -> None: ...
        def cursor(self, place: int) -> None: ...
        def draw_miss(self, fault: str, cost: str) -> None: ...

    def ring(self, target: int) -> list[int]:
        """The actions that the cursor sweeps. With none, the press plays the first choice."""
        return []

    def note_miss(self, target: int, action: int) -> None:
        """This seat has claimed something wrong."""

    def sets_records(self) -> bool:
        return True

    def draw_out(self, fault: str) -> None:
        """This seat has pressed, or is out of the race."""
        self.canvas.paragraph(fault or "Wait for the others", 22)

    def countdown(self) -> None:
        """For a deal that lasts three seconds, in rows 38 to 53."""
        from handheld.art.badges import SHEET

        self.canvas.sprite(SHEET, self.motion.beat(1000, 3), 56, 38)

    def presses(self) -> list[tuple[int, int, bool]]:
        """In the last race, the right ones first: its ms, its seat, and whether it was wrong."""
        times = sorted([(ms < 0, abs(ms), seat) for seat, ms in enumerate(self.press_times) if ms])
        return [(ms, seat, wrong) for wrong, ms, seat in times]

    def times(self, y: int, most: int = 4) -> None:
        """The fastest presses of the last race, in seconds."""
        pairs = [
            (self.names[seat], "wrong" if wrong else in_seconds(ms))
            for ms, seat, wrong in self.presses()[:most]
        ]
        self.canvas.pairs(pairs, y, 8)


def in_seconds(ms: int) -> str:
    return "%d.%03d" % divmod(ms, 1000)
