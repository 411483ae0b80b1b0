"""Quiz Buzzer's screen."""

from engine.modes import quiz as rules
from handheld.screens.racing import RaceScreen

HELP = ("One of you reads out a question. Press first to answer it, then say if you were right.",)


class Screen(RaceScreen):
    WINS = (rules.BUZZED,)

    def draw_race(self, target: int) -> None:
        self.canvas.paragraph("Know the answer?\n\nPoints: %d" % self.view.points[self.seat], 12)

    def prompt(self) -> str:
        return "press to buzz"

    def draw(self, key: int) -> None:
        answer = "I was right" if key == rules.RIGHT else "I was wrong"
        self.canvas.paragraph(self.status() if key < 0 else answer, 22)

    def label(self, key: int) -> str:
        return "say so"

    def news(self) -> None:
        if self.view.event == rules.BUZZED:
            self.canvas.paragraph(self.names[self.view.actor] + " buzzed first!", 8)
            self.times(24)
        else:
            self.canvas.paragraph("Next question...", 22)
