"""What the screens of all races share."""

from handheld.screens import screen


class RaceScreen(screen.Screen):
    if False:  # written by each mode; the last two only if it has a ring

        def draw_race(self, target: int) -> None: ...
        def prompt(self) -> str: ...
        def draw_sweep(self, target: int) -> None: ...
        def cursor(self, place: int) -> None: ...

    def ring(self, target: int) -> list[int]:
        """The actions that the cursor sweeps. With none, the press plays the first choice."""
        return []

    def draw_out(self, fault: str) -> None:
        """This seat has pressed, or is out of the race."""
        self.canvas.paragraph(fault or "Wait for the others", 22)

    def presses(self) -> list[tuple[int, int, bool]]:
        """In the last race, the fastest first: its ms, its seat, and whether it was wrong."""
        return sorted([(ms, seat, False) for seat, ms in enumerate(self.press_times) if ms])

    def times(self, y: int, most: int = 4) -> None:
        """The fastest presses of the last race, in seconds."""
        pairs = [
            (self.names[s], "%d.%03d" % divmod(ms, 1000)) for ms, s, _ in self.presses()[:most]
        ]
        self.canvas.pairs(pairs, y, 8)
