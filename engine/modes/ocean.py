"""The ocean deck: six types with numbers 1 to 8, two of each. A card is `type * 8 + number - 1`."""

from engine import const
from engine.game import Game

DECK = const(8)
DISCARDS = const(9)
FLIPPED = const(64)  # added to a card that is shown upside down

SHARK = const(0)
FISH = const(1)
MAMMAL = const(2)
CRUNCHY = const(3)
SQUISHY = const(4)
BIRD = const(5)

# Metres. No two creatures with one number share a depth, so only twins tie.
# fmt: off
DEPTHS = (
    2200, 1900, 1200, 1100, 900, 500, 350, 130,
    8000, 5000, 2500, 1000, 800, 550, 30, 15,
    2990, 2250, 1700, 1500, 700, 300, 90, 10,
    7000, 2100, 600, 480, 200, 100, 40, 20,
    6900, 3000, 2000, 1300, 750, 150, 60, 25,
    560, 340, 210, 70, 60, 45, 12, 2,
)
# fmt: on


_RANKING = bytes(
    [(c & 7) * 6 + sum(DEPTHS[t * 8 + (c & 7)] > DEPTHS[c] for t in range(6)) for c in range(48)]
)


def number(card: int) -> int:
    return (card & 7) + 1


def kind(card: int) -> int:
    return card >> 3 & 7


class OceanGame(Game):
    PILES = 10

    def deck(self) -> list[int]:
        return list(range(48)) * 2

    def deal_seven_each(self) -> None:
        self.gather(DECK, self.shuffled(self.deck()))
        for seat in self.seats():
            self.draw(DECK, seat, 7)

    def of_kind(self, seat: int, wanted: int) -> list[int]:
        return [card for card in self.pile(seat) if card >> 3 == wanted]

    def kinds(self, seat: int) -> list[int]:
        """The types that a seat holds, the one that it has most of first."""
        held = [card >> 3 for card in self.pile(seat)]
        return [key & 7 for key in sorted([each - 8 * held.count(each) for each in set(held)])]

    def distinct(self, seat: int) -> list[int]:
        """The seat's different cards, lowest number first."""
        return [
            key & 63 for key in sorted({_RANKING[card] << 6 | card for card in self.pile(seat)})
        ]

    def either_way_up(self, seat: int) -> list[int]:
        return [card | way for card in self.distinct(seat) for way in (0, FLIPPED)]

    def conceal(self, seat: int) -> None:
        self.hide_all_but(seat, DISCARDS)
