"""My Game: everyone secretly loads a crate on one raft.

If the raft floats, the heaviest crate scores a point. If it sinks, the lightest does.
"""

from engine.game import OWN, Field, Game, Row

LOADING = 0  # the only phase
DEALT, FLOATED, SANK = 0, 1, 2  # events; a match starts with event 0
DECK = 8  # piles 0 to 7 are the hands

HEAVIEST = 9  # a card is a crate's weight, and so is the action that loads it
HAND_SIZE = 3


def scoring_crate(crates: list[int], limit: int) -> int:
    return max(crates) if sum(crates) <= limit else min(crates)


class Rules(Game):
    FIELDS = 26  # bytes: three rows of eight, and two fields
    PILES = 9
    PAUSES = bytes((30, 45, 45))  # for each event, tenths of a second on screen

    # Only fields, rows and piles last from one move to the next. Each byte holds 0 to 255.
    points = Row(OWN)
    chosen = Row(OWN + 8)  # secret until everyone has chosen
    shown = Row(OWN + 16)  # the last round's crates
    round = Field(OWN + 24)
    limit = Field(OWN + 25)  # what this round's raft holds

    @staticmethod
    def options(players: int) -> tuple:
        return (("rounds", 5, (3, 5, 10)),)

    def deck(self) -> list[int]:
        return list(range(1, HEAVIEST + 1)) * 4

    def deal(self) -> None:
        self.gather(DECK, self.shuffled(self.deck()))
        self._start_round()

    def _start_round(self) -> None:
        for seat in self.seats():
            self.draw(DECK, seat, HAND_SIZE - self.size(seat))
            self.chosen[seat] = 0
        self.round += 1
        self.limit = 4 * self.players + self.roll(2 * self.players + 1)
        self.ask(LOADING, self.everyone())

    def offer(self, seat: int) -> list[int]:
        return sorted(set(self.pile(seat)))

    def play(self, seat: int, action: int) -> None:
        self.chosen[seat] = action
        self.waiting &= ~(1 << seat)
        if not self.waiting:
            self._launch()

    def _launch(self) -> None:
        crates = [self.chosen[seat] for seat in self.seats()]
        best, load = scoring_crate(crates, self.limit), sum(crates)
        for seat, crate in enumerate(crates):
            self.shown[seat] = crate
            self.move(crate, seat, DECK, under=True)
            if crate == best:
                self.points[seat] += 1
        # The news is drawn after the next round is dealt, so it carries this round's limit.
        self.announce(FLOATED if load <= self.limit else SANK, detail=load, extra=self.limit)
        if self.round == self.option[0]:
            self.finish()
        else:
            self._start_round()

    def scorers(self) -> int:
        """Who scored in the last round, as a mask with a bit for each seat."""
        best = scoring_crate([self.shown[seat] for seat in self.seats()], self.extra)
        return sum(1 << seat for seat in self.seats() if self.shown[seat] == best)

    def scores(self) -> list[int]:
        return [self.points[seat] for seat in self.seats()]

    def conceal(self, seat: int) -> None:
        self.hide_all_but(seat, DECK)
        self.hide_others(self.chosen, seat)

    def bot(self, seat: int, level: int) -> int:
        """Imagines some rounds, and loads the crate that scored most. An easy bot imagines none."""
        crates = self.shuffled(self.offer(seat))
        wins = [0] * len(crates)
        for _ in range((0, 1, 12)[level]):
            guesses = [1 + self.roll(HEAVIEST) for _ in self.others(seat)]
            for place, crate in enumerate(crates):
                if scoring_crate(guesses + [crate], self.limit) == crate:
                    wins[place] += 1
        return crates[wins.index(max(wins))]
