"""Circle Smash."""

from engine.modes import circle_smash as rules
from handheld.screens import lizards
from handheld.screens.racing import RaceScreen


class Screen(RaceScreen):
    view: "rules.Rules"
    PUBLIC_NEWS = True
    WINS = (rules.SMASHED,)

    def label(self, key: int) -> str:
        if self.view.phase != rules.REFILL:
            return "pass it"
        return "draw three" if key == rules.DRAW_THREE else "take it"

    def _draw_table(self, chosen: int, text: str) -> None:
        view, canvas = self.view, self.canvas
        canvas.text("Round %d" % view.rounds(), 0, 0)
        canvas.text("Penalties: %d/3" % view.scores()[self.seat], 128, 0, 2)
        if view.out >> self.seat & 1:
            canvas.paragraph("You are out.\n%s still in." % self.who(~view.out), 20)
            return
        refilling = view.phase == rules.REFILL and view.actor == self.seat
        lizards.draw_hand(canvas, view.pile(self.seat + rules.PENALTIES * refilling), chosen)
        canvas.text(text, 64, 45, 1)

    def draw(self, key: int) -> None:
        if key < 0:
            text = self.status()
        elif self.view.phase == rules.REFILL:
            text = "Keep your penalties" if key == rules.DRAW_THREE else "Take this penalty back"
        else:
            text = lizards.describe(key)
        self._draw_table(key, text)

    def draw_race(self, target: int) -> None:
        view, canvas = self.view, self.canvas
        if view.phase == rules.REACT:
            canvas.card(0, 0, 128, 54, True)
            canvas.paragraph("S M A S H !\n\nby " + self.names[view.actor], 13)
        else:
            source = "Blind pile: " if view.detail else "You got: "
            card = view.received[self.seat]
            self._draw_table(card, source + lizards.describe(card).split(" ", 1)[1])

    def prompt(self) -> str:
        return "press now!" if self.view.phase == rules.REACT else "combination? press to smash"

    def draw_out(self, fault: str) -> None:
        if self.view.out >> self.seat & 1:
            self._draw_table(-1, "")
        elif fault or self.view.false_starts >> self.seat & 1:
            self.canvas.paragraph("False start! If anyone smashes, you are slowest.", 18)
        else:
            self.canvas.paragraph("Pressed!", 22)

    def news(self) -> None:
        view, canvas = self.view, self.canvas
        if view.event != rules.PUNISHED:
            canvas.paragraph(
                "Circle Smash\n\nPress on a combination, or when another does. Don't be last!", 4
            )
            return
        canvas.text(self.names[view.actor] + " smashed! Penalties:", 64, 0, 1)
        scores = view.scores()
        seats = view.seats(view.detail)
        canvas.pairs(
            [(self.names[s], "out" if scores[s] > 2 else "%d/3" % scores[s]) for s in seats], 10, 8
        )
        canvas.invert(0, 28, 128, 1)
        self.times(30, 6)
