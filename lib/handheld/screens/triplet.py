"""Triplet: nine columns of four pictures, then a ring to name the trio."""

from engine.modes.pictures import CENTRE
from handheld.art.pictures import SHEET
from handheld.screens import rings

if False:  # for annotations only
    from engine.modes.triplet import Rules


class Screen(rings.Screen):
    view: "Rules"

    def draw_race(self, target: int) -> None:
        for place, column in enumerate(self.view.columns()):
            if place:
                for y in range(1, 54, 4):
                    self.canvas.invert(14 * place + 1, y, 1, 1)
            for row, picture in enumerate(column):
                self.canvas.sprite(SHEET, picture, 14 * place + 3, 14 * row)

    def draw_sweep(self, target: int) -> None:
        self.draw_card(0, self.ring(target), "Which", "one?")
        self.canvas.text("%d in the pile" % self.view.size(CENTRE), 97, 24, 1)

    def prompt(self) -> str:
        return "three alike? hold down"
