"""Bots straight on the rules, with no handhelds. Desktop runs and the test VM both use this."""

from engine import const
from engine.dice import advance, mix
from engine.game import NOBODY, TIMEOUT, Game

RANDOM = const(-1)  # a level that plays any legal action


class Autoplay:
    """Plays one action a call to `step`, and keeps no history."""

    def __init__(self, game: Game, levels: list[int], seed: int) -> None:
        self.game = game
        self.levels = levels
        self.number = mix(seed ^ 0x5EED)
        self.race = -1
        self.presses: dict[int, int] = {}

    def _view(self, seat: int) -> Game:
        self.number = advance(self.number)
        return self.game.bot_view(seat, self.number)

    def step(self) -> tuple[int, int, int]:
        """Apply the next action. Returns its seat, the action and its reaction time, or 0."""
        game = self.game
        turns = game.waiting & game.unranked_seats  # they need not wait for a race
        seats = game.seats(turns or game.waiting)
        seat, time = self._first_press(seats) if game.racing() and not turns else (seats[0], 0)
        action = TIMEOUT
        if seat != NOBODY:
            view, level = self._view(seat), self.levels[seat]
            action = view.pick(view.choices(seat)) if level == RANDOM else view.bot(seat, level)
        game.apply(seat, action)
        return seat, action, time

    def _first_press(self, seats: list[int]) -> tuple[int, int]:
        if self.race != self.game.race:
            self.race = self.game.race
            self.presses = {seat: self._reaction(seat) for seat in seats}
        time = min(self.presses[seat] for seat in seats)
        if 0 < self.game.limit_ms() <= time:
            return NOBODY, 0
        tied = [seat for seat in seats if self.presses[seat] == time]
        seat = tied[self.number % len(tied)]
        self.presses[seat] += self._reaction(seat)  # for another try, if this one fails
        return seat, time

    def _reaction(self, seat: int) -> int:
        return self._view(seat).reaction_ms(seat, max(self.levels[seat], 0))
