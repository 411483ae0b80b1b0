"""What the screens of all races share."""

from handheld.drivers.light import WON
from handheld.screens import screen

if False:  # for annotations only
    from handheld.drivers.light import Light


class RaceScreen(screen.Screen):
    WINS: tuple = ()  # the events whose actor has just won a race

    def ring(self, target: int) -> list[int]:
        """The actions that the cursor sweeps. With none, the press plays the first choice."""
        return []

    def celebrate(self, light: "Light", best_ms: int) -> int:
        if self.view.event in self.WINS and self.view.actor == self.seat:
            light.signal(WON)
            return min(self.record.time(self.seat), best_ms or 65535)
        return best_ms

    def draw_out(self, fault: str) -> None:
        """This seat has pressed, or is out of the race."""
        self.canvas.paragraph(fault or "Wait for the others", 22)

    def times(self, y: int, most: int = 4) -> None:
        """The fastest presses of the last race, in seconds."""
        pressed = sorted((self.record.time(seat), seat) for seat in self.view.seats())
        pairs = [(self.names[s], "%d.%03d" % divmod(ms, 1000)) for ms, s in pressed if ms]
        self.canvas.pairs(pairs[:most], y, 8)
