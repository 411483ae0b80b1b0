"""Hot Potato: match your top card with an opponent's to hand them all of yours."""

from engine.game import OWN, Field, Row
from engine.modes.pictures import ROUND_OVER, SPENT, PictureRace


class Rules(PictureRace):
    FIELDS = 19
    LOWEST_WINS = True

    round = Field(OWN + 10)
    kept = Row(OWN + 11)

    @staticmethod
    def options(players: int) -> tuple:
        return PictureRace.options(players) + (("rounds", 5, range(5, 57 // players + 1)),)

    def lay_out(self) -> None:
        self.round += 1
        self.deal_one_each()

    def contenders(self) -> int:
        return sum(1 << seat for seat in self.seats() if self.size(seat))

    def targets(self, seat: int) -> list[int]:
        return [other for other in self.others(seat) if self.size(other)]

    def faces(self, seat: int, target: int) -> tuple[int, int]:
        return seat, target

    def take(self, seat: int, target: int) -> None:
        for card in self.pile(seat):  # from the bottom, so the giver's top card stays on top
            self.move(card, seat, target)
        if self.size(target) == self.players:
            self.event = ROUND_OVER
            self.kept[target] += self.players
            self.draw(target, SPENT, self.players)
            if self.round == self.option[2]:
                self.finish()
            else:
                self.lay_out()

    def count(self, seat: int) -> int:
        return self.kept[seat]
