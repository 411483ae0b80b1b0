"""Gift: match the centre card with an opponent's to give it to them. Fewest cards wins."""

from engine.modes.pictures import CENTRE, PictureRace


class Rules(PictureRace):
    LOWEST_WINS = True

    def lay_out(self) -> None:
        self.deal_one_each()

    def targets(self, seat: int) -> list[int]:
        return self.others(seat)

    def faces(self, seat: int, target: int) -> tuple[int, int]:
        return target, CENTRE

    def take(self, seat: int, target: int) -> None:
        self.draw(CENTRE, target)
        if not self.size(CENTRE):
            self.finish()
