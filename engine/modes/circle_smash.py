"""Circle Smash: pass cards, smash on a double combination, and never be slow to follow.

An action is a card (to pass, or to take back), PRESS, MISS or DRAW_THREE.
"""

from engine import const
from engine.game import MISS, OWN, TIMEOUT, Field, Row
from engine.modes.lizards import BLIND, NO_CARD, LizardGame, double_combination
from engine.modes.reflex import human_time

PASSING = const(0)
WATCH = const(1)  # a race to smash
REACT = const(2)  # a race to follow the smash
REFILL = const(3)

PASSED = const(1)  # detail: 1 if the cards came from the blind pile
SMASHED = const(2)
PUNISHED = const(3)  # detail: the seats that got a penalty

PRESS = const(32)
DRAW_THREE = const(33)
PENALTIES = const(9)  # seat 0's pile of them
_ROUNDS = const(300)
_RACE_MS = const(3000)


class Rules(LizardGame):
    """Eight seats hold at most 40 of the 54 cards, so the blind pile never runs short."""

    FIELDS = 33
    PILES = 17
    RACES = True
    LOWEST_WINS = True
    PAUSES = bytes((20, 0, 0, 40))

    order = Row(OWN + 16)  # the seats that reacted, fastest first
    reacted = Field(OWN + 24)
    false_starts = Field(OWN + 25)
    out = Field(OWN + 26)
    quiet = Field(OWN + 27)  # rounds since a smash, counted in fives
    counter = Row(OWN + 28, 2)
    smashed = Row(OWN + 30, 3)

    def rounds(self) -> int:
        return self.counter[0] * 100 + self.counter[1]

    def deal(self) -> None:
        self.deal_lizards()
        self._start_round()

    def _start_round(self) -> None:
        playing = self.everyone() - self.out
        if self.rounds() == _ROUNDS or len(self.seats(playing)) == 1:
            self.finish()
        else:
            self.counter[0], self.counter[1] = divmod(self.rounds() + 1, 100)
            self.ask(PASSING, playing)

    def racing(self) -> bool:
        return self.phase in (WATCH, REACT)

    def limit_ms(self) -> int:
        return _RACE_MS if self.racing() else 0

    def offer(self, seat: int) -> list[int]:
        if self.racing():
            return [PRESS, MISS]
        if self.phase == REFILL:
            return sorted(set(self.pile(PENALTIES + seat))) + [DRAW_THREE]
        hand = self.pile(seat)
        parts = [card // 9 for card in hand]
        return sorted(set(hand), key=lambda card: card - 32 * parts.count(card // 9))

    def wins_race(self, seat: int, action: int) -> bool:
        return action == PRESS and (self.phase == REACT or double_combination(self.pile(seat)))

    def play(self, seat: int, action: int) -> None:
        phase = self.phase
        self.waiting &= ~(1 << seat)
        if phase == PASSING:
            self.laid[seat] = action
            if not self.waiting:
                self._pass()
        elif phase == REFILL:
            self._refill(seat, action)
        elif phase == WATCH and self.wins_race(seat, action):
            self._smash(seat)
        else:
            if self.wins_race(seat, action):
                self.order[self.reacted] = seat
                self.reacted += 1
            elif action != TIMEOUT:
                self.false_starts |= 1 << seat
            if action == TIMEOUT or not self.waiting:
                if phase == REACT:
                    self._punish()
                else:
                    self._start_round()

    def _pass(self) -> None:
        playing = self.everyone() - self.out
        self.quiet = (self.quiet + 1) % 5
        if self.quiet:
            self.pass_clockwise()
        else:
            for seat in self.seats(playing):
                self.move(self.laid[seat], seat, BLIND, True)
                self.laid[seat] = NO_CARD
                self.received[seat] = self.top(BLIND)
                self.draw(BLIND, seat)
        self.announce(PASSED, 0, not self.quiet)
        self.false_starts = self.reacted = 0
        self.start_race(WATCH, playing)

    def _smash(self, seat: int) -> None:
        self.quiet = 0
        self.smashed[:] = bytes(sorted(self.pile(seat)))
        self.announce(SMASHED, seat)
        self.start_race(REACT, self.waiting)
        if not self.waiting:
            self._punish()

    def _punish(self) -> None:
        smasher = self.actor
        ranking = list(self.order)[: self.reacted]
        ranking += self.shuffled(self.seats(self.waiting))
        ranking += self.shuffled(self.seats(self.false_starts))
        punished = 0
        for card in self.pile(smasher):
            if not ranking:
                self.move(card, smasher, BLIND, True)
                continue
            seat = ranking.pop()
            punished |= 1 << seat
            self.move(card, smasher, PENALTIES + seat)
            if self.size(PENALTIES + seat) == 3:
                self.out |= 1 << seat
                self.draw(seat, BLIND, 3)
                self.reshuffle(PENALTIES + seat, BLIND)
        self.announce(PUNISHED, smasher, punished)
        if self.size(PENALTIES + smasher) and self.everyone() - self.out != 1 << smasher:
            self.ask(REFILL, 1 << smasher)
        else:
            self._refill(smasher, DRAW_THREE)

    def _refill(self, seat: int, action: int) -> None:
        if action != DRAW_THREE:
            self.move(action, PENALTIES + seat, seat)
        self.draw(BLIND, seat, 3 - self.size(seat))
        self.received[seat] = NO_CARD
        self._start_round()

    def scores(self) -> list[int]:
        return [3 if self.out >> s & 1 else self.size(PENALTIES + s) for s in range(self.players)]

    def conceal(self, seat: int) -> None:
        self.conceal_lizards(seat)

    def reaction_ms(self, seat: int, level: int) -> int:
        if self.phase == REACT:
            return human_time(self, (620, 460, 340)[level])
        if double_combination(self.pile(seat)) or self.roll(100) < (4, 2, 0)[level]:
            return human_time(self, (2300, 1700, 1100)[level])
        return _RACE_MS

    def bot(self, seat: int, level: int) -> int:
        choices = self.offer(seat)
        if self.racing():
            return PRESS
        if self.roll(100) < (50, 20, 0)[level]:
            return self.pick(choices)
        parts = {card // 9 for card in self.pile(seat)}
        return self.pick(choices) if len(parts) == 3 else choices[0]
