"""Tower: match your top card with the centre's to take it. Most cards wins."""

from engine.modes.pictures import CENTRE, PictureRace


class Rules(PictureRace):
    def lay_out(self) -> None:
        self.deal_one_each()

    def take(self, seat: int, target: int) -> None:
        self.draw(CENTRE, seat)
        if not self.size(CENTRE):
            self.finish()
