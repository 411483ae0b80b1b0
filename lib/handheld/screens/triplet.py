"""Triplet: nine columns of four pictures, then a ring to name the trio."""

from handheld.art.pictures import SHEET
from handheld.screens import rings

if False:  # for annotations only
    from engine.modes.triplet import Rules


class Screen(rings.Screen):
    view: "Rules"
    CURSOR_AFTER_MS = 1400  # the ring is new to the player, who has to find the trio in it

    def draw_race(self, target: int) -> None:
        pitch = 18 if self.view.easy() else 14
        for place, column in enumerate(self.view.columns()):
            if place:
                for y in range(1, 54, 4):
                    self.canvas.invert(pitch * place + 1, y, 1, 1)
            for row, picture in enumerate(column):
                self.canvas.sprite(SHEET, picture, pitch * place + pitch // 2 - 4, pitch * row)

    def draw_sweep(self, target: int) -> None:
        self.draw_card(0, self.ring(target), "Which", "one?")
        for line, words in enumerate(("Keep holding.", "The cursor", "starts at", "the top.")):
            self.canvas.text(words, 97, 9 + 9 * line, 1)

    def prompt(self) -> str:
        return "three alike? hold down"
