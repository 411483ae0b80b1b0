"""The picture deck, and the race that its five modes share.

An action is `target << 8 | picture`, or MISS. The target is 0 in modes that have none.
"""

from engine import const
from engine.game import MISS, OWN, Field, Game, Row
from engine.modes import picture_deck
from engine.modes.reflex import human_time

CENTRE = const(8)
SPENT = const(9)  # out of play

DEALT = const(0)
WON = const(1)  # detail: the picture; extra: the target
MISSED = const(2)
RETRY = const(3)  # everyone was locked out
PRACTISED = const(4)  # like WON
ROUND_OVER = const(5)  # like WON

_PRACTICE_CARDS = const(3)
_FINE = const(2)
_SHORT_PILE = const(24)


def pictures(card: int, order: int = 7) -> list[int]:
    """A card is a line of a projective plane, and its pictures are the points."""
    grid = order * order
    slope, offset = divmod(card, order)
    if slope > order:
        return list(range(grid, grid + order + 1))
    if slope == order:
        return [offset * order + y for y in range(order)] + [grid + order]
    return [x * order + (slope * x + offset) % order for x in range(order)] + [grid + slope]


class PictureRace(Game):
    """A mode writes `lay_out`, `take` and `count`, and `faces` if it is not own card and centre."""

    FIELDS = 10
    PILES = 10
    RACES = True
    PAUSES = bytes((30, 20, 0, 20, 20, 25))
    TYPICAL_MS = (7500, 4800, 3000)  # for each bot level
    MEDAL_SECONDS = (24, 40, 60)  # in a time trial: about the pace of each level of bot

    layout = Field(OWN)  # seeds the order of the pictures on screen
    practice = Field(OWN + 1)
    misses = Row(OWN + 2)

    if False:  # written by each mode

        def lay_out(self) -> None: ...
        def take(self, seat: int, target: int) -> None: ...

    @staticmethod
    def options(players: int) -> tuple:
        switch = (0, 1)
        return (
            ("practice", 0, switch),
            ("fines", 1, switch),
            ("easy", 1, (1,)) if picture_deck.EASY_ONLY else ("easy", 0, switch),
            ("short", 0, switch),
        )

    def easy(self) -> int:
        return self.option[2]

    def deck(self) -> list[int]:
        return list(range(31 if self.easy() else 57))

    def pictures(self, card: int) -> list[int]:
        return pictures(card, 5 if self.easy() else 7)

    def deal(self) -> None:
        self.practice = _PRACTICE_CARDS * (self.option[0] & 1)
        self._start()

    def _start(self) -> None:
        self.state[OWN + 2 : self.bounds] = bytes(self.FIELDS - 2)
        self.layout = self.roll(256)
        self.gather(CENTRE, self.shuffled(self.deck()))
        self.lay_out()
        self.start_race(0, self.contenders())

    def deal_one_each(self) -> None:
        for seat in self.seats():
            self.draw(CENTRE, seat)
        self.shorten(_SHORT_PILE)

    def shorten(self, cards: int) -> None:
        """A short game keeps no more than these in the centre."""
        if self.option[0] >> 1:
            self.draw(CENTRE, SPENT, max(self.size(CENTRE) - cards, 0))

    def racing(self) -> bool:
        return not self.over()

    def contenders(self) -> int:
        return self.everyone()

    def targets(self, seat: int) -> list[int]:
        return [0]

    def faces(self, seat: int, target: int) -> tuple[int, int]:
        """The piles to match: the one that the cursor circles, then the one that goes blank."""
        return seat, CENTRE

    def ring(self, seat: int, target: int) -> list[int]:
        """The pictures that a buzz can name."""
        return self.pictures(self.top(self.faces(seat, target)[0]))

    def answer(self, seat: int, target: int) -> int:
        other = self.pictures(self.top(self.faces(seat, target)[1]))
        return [picture for picture in self.ring(seat, target) if picture in other][0]

    def offer(self, seat: int) -> list[int]:
        return [t << 8 | p for t in self.targets(seat) for p in self.ring(seat, t)] + [MISS]

    def wins_race(self, seat: int, action: int) -> bool:
        return action & 255 == self.answer(seat, action >> 8) if action != MISS else False

    def play(self, seat: int, action: int) -> None:
        if not self.wins_race(seat, action):
            self._miss(seat)
            return
        self.announce(WON, seat, action & 255, action >> 8)
        self.take(seat, action >> 8)
        if self.practice:
            self.event = PRACTISED
            self.practice -= 1
            if not self.practice:
                self._start()
                return
        if not self.over():
            self.start_race(0, self.contenders())

    def _miss(self, seat: int) -> None:
        self.announce(MISSED, seat)
        if self.option[1]:
            if not self.practice:
                self.fine(seat)
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self.event = RETRY
                self.start_race(0, self.contenders())

    def fine(self, seat: int) -> None:
        self.misses[seat] = min(self.misses[seat] + 1, 255)

    def count(self, seat: int) -> int:
        return self.size(seat)

    def score(self, seat: int) -> int:
        return self.count(seat) + (_FINE if self.LOWEST_WINS else -_FINE) * self.misses[seat]

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in self.seats()]

    def conceal(self, seat: int) -> None:
        for pile in range(self.PILES):
            self.hide(pile, 1)

    def reaction_ms(self, seat: int, level: int) -> int:
        return human_time(self, self.TYPICAL_MS[level] * (4 - self.easy()) // 4)

    def bot(self, seat: int, level: int) -> int:
        if self.roll(100) < (14, 7, 2)[level]:
            return self.pick(self.offer(seat))
        targets = self.shuffled(self.targets(seat))
        target = targets[0]
        if level == 2 and len(targets) > 1:
            scores = self.scores()
            target = min(targets, key=lambda other: scores[other])  # burden the leader
        return target << 8 | self.answer(seat, target)
