"""Abyssal Showdown: win tricks to shed your cards. First with none wins.

An action is a card (plus FLIPPED), a type or a seat, as the phase needs, or DECLINE.
"""

from engine import const
from engine.game import OWN, Field, Row
from engine.modes import ocean
from engine.modes.ocean import DECK, DEPTHS, DISCARDS, FLIPPED, kind, number

COMMIT = const(0)
COPY = const(1)  # a mammal picks an ability
SETTLE = const(2)  # losers keep or redraw
CRUNCH = const(3)
TRADE = const(4)
SHED = const(5)

REVEALED = const(1)  # detail: the winning seats; extra: the tied seats
COPIED = const(2)
USED = const(3)  # detail: cards discarded, or the seat traded with plus one

REDRAW = const(128)
DECLINE = const(129)
NO_ABILITY = const(6)
_TRICKS = const(100)


def judge(ranks: list[tuple[int, int]], upright: list[bool]) -> tuple[int, int, int]:
    """From each seat's (number, -depth): the winners' and tied seats' masks, and who uses an
    ability, or -1."""
    winners = 1 << upright.index(False) if upright.count(False) == 1 else 0
    untied = [rank for rank in ranks if ranks.count(rank) == 1]
    if not untied:
        return winners, (1 << len(ranks)) - 1 - winners, -1
    best = ranks.index(min(untied))
    return winners | 1 << best, 0, best if upright[best] else -1


class Rules(ocean.OceanGame):
    FIELDS = 23
    LOWEST_WINS = True
    REVISED = True
    PAUSES = bytes((20, 45, 18, 25))
    RECORD_TEXT = "quickest win: trick %d"

    committed = Row(OWN)  # these cards stay in their hands until the trick is settled
    shown = Row(OWN + 8)
    tricks = Field(OWN + 16)
    user = Field(OWN + 17)
    ability = Field(OWN + 18)
    losers = Field(OWN + 19)
    owed = Field(OWN + 20)
    shedding = Field(OWN + 21)  # the only type that may be shed, or NO_ABILITY for any
    shed = Field(OWN + 22)

    def deal(self) -> None:
        self.deal_seven_each()
        self.ask(COMMIT, self.everyone())

    def offer(self, seat: int) -> list[int]:
        phase = self.phase
        if phase == COMMIT:
            return self.either_way_up(seat)
        if phase == SETTLE:
            return [REDRAW, DECLINE] if number(self.shown[seat]) > 3 else [DECLINE, REDRAW]
        if phase == COPY:
            return [ocean.BIRD, ocean.FISH, ocean.CRUNCHY, ocean.SHARK, ocean.SQUISHY]
        if phase == CRUNCH:
            return self.kinds(seat)
        if phase == TRADE:
            others = sorted(self.seats(~(1 << seat)), key=lambda s: self.size(s) * 8 + s)
            gains = self.size(others[0]) < self.size(seat)
            return others + [DECLINE] if gains else [DECLINE] + others
        cards = [c for c in self.distinct(seat) if self.shedding in (NO_ABILITY, kind(c))]
        cards.reverse()
        return cards + [DECLINE] if self.ability == ocean.BIRD else cards

    def play(self, seat: int, action: int) -> None:
        phase = self.phase
        self.waiting &= ~(1 << seat)
        if phase == COMMIT:
            self.committed[seat] = action
            if not self.waiting:
                self._reveal()
        elif phase == COPY:
            self.ability = action
            self.announce(COPIED, seat)
            self._settle()
        elif phase == SETTLE:
            if action == REDRAW:
                self._redraw(seat)
            if not self.waiting:
                if self.ability == ocean.SHARK:
                    self.announce(USED, self.user)
                self._use_ability()
        elif action == DECLINE:
            self.announce(USED, seat)
            self._end_trick()
        elif phase == TRADE:
            given = self.pile(seat)
            self.draw(action, seat, 255)
            for card in given:
                self.move(card, seat, action)
            self.announce(USED, seat, action + 1)
            self._end_trick()
        elif phase == CRUNCH:
            self._crunch(seat, action)
        else:
            self._shed(seat, [action])

    def _reveal(self) -> None:
        cards = list(self.committed)[: self.players]
        self.shown[:] = self.committed
        ranks = [(number(card), -DEPTHS[card & ~FLIPPED]) for card in cards]
        winners, tied, user = judge(ranks, [card < FLIPPED for card in cards])
        self.user = max(user, 0)
        self.ability = kind(cards[user]) if user >= 0 else NO_ABILITY
        self.losers = self.everyone() - winners - tied
        self.announce(REVEALED, self.user, winners, tied)
        for seat in self.seats(winners):
            self._discard_shown(seat)
        if self.ability != ocean.BIRD and self._won():
            return
        for seat in self.seats(tied):
            self._redraw(seat)
        if self.ability == ocean.MAMMAL:
            self.ask(COPY, 1 << user)
        else:
            self._settle()

    def _settle(self) -> None:
        if self.losers and self.ability != ocean.BIRD:
            self.ask(SETTLE, self.losers)
        else:
            self._use_ability()

    def _use_ability(self) -> None:
        seat, ability = self.user, self.ability
        self.shedding = NO_ABILITY
        self.owed = 1
        self.shed = 0
        if ability == ocean.BIRD:
            for loser in self.seats(self.losers):
                self._discard_shown(loser)
            if self.size(seat) or not self._won():
                self.ask(SHED, 1 << seat)
        elif ability == ocean.FISH and self.size(seat) > 4:
            self.owed = self.size(seat) - 4
            self.ask(SHED, 1 << seat)
        elif ability == ocean.CRUNCHY and self.size(seat) > 2:
            self.ask(CRUNCH, 1 << seat)
        elif ability == ocean.SQUISHY:
            self.ask(TRADE, 1 << seat)
        else:
            if ability == ocean.SHARK:
                for other in self.seats(~(1 << seat)):
                    self._draw(other)
            self._end_trick()

    def _crunch(self, seat: int, chosen: int) -> None:
        cards = self.of_kind(seat, chosen)
        self.shedding = chosen
        self.owed = min(len(cards), self.size(seat) - 2)
        self._shed(seat, cards if self.owed == len(cards) else [])

    def _shed(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.move(card, seat, DISCARDS)
        self.owed -= len(cards)
        self.shed += len(cards)
        if self.owed:
            self.ask(SHED, 1 << seat)
        else:
            self.announce(USED, seat, self.shed)
            self._end_trick()

    def _end_trick(self) -> None:
        self.tricks += 1
        if self.tricks == _TRICKS:
            self.finish()
        elif not self._won():
            self.ask(COMMIT, self.everyone())

    def _won(self) -> bool:
        if 0 in self.scores():
            self.finish()
        return self.over()

    def _discard_shown(self, seat: int) -> None:
        self.move(self.shown[seat] & ~FLIPPED, seat, DISCARDS)

    def _redraw(self, seat: int) -> None:
        self._discard_shown(seat)
        self._draw(seat)

    def _draw(self, seat: int) -> None:
        if not self.size(DECK):
            self.reshuffle(DISCARDS, DECK)
        self.draw(DECK, seat)

    def scores(self) -> list[int]:
        return [self.size(seat) for seat in range(self.players)]

    def record_figure(self, seat: int) -> int:
        return self.tricks + 1 if seat in self.winners() else 0

    def conceal(self, seat: int) -> None:
        super().conceal(seat)
        self.hide_others(self.committed, seat)

    def bot(self, seat: int, level: int) -> int:
        choices = self.offer(seat)
        if self.roll(100) < (60, 20, 0)[level]:
            return self.pick(choices)
        size = self.size(seat)
        if self.phase == COPY:
            return max(choices, key=lambda ability: self._gain(seat, ability, size))
        if self.phase != COMMIT:
            return choices[0]
        cards = self.distinct(seat)
        best = max(cards, key=lambda c: self._gain(seat, kind(c), size - 1) * 2 - number(c) * 3)
        if number(best) <= 3 and self._gain(seat, kind(best), size - 1) >= 2:
            return best
        # Going upside down pays only for someone who is alone in it, so sharp bots spoil that.
        if self.roll(100) < max(150 // self.players, 50 * (level == 2)):
            return cards[-1 if self.players > 2 else 0] | FLIPPED
        return cards[0]

    def _gain(self, seat: int, ability: int, size: int) -> int:
        """About how many cards an ability is worth to a hand of this size."""
        crunch = min(size - 2, max(len(self.of_kind(seat, each)) for each in range(6)))
        trade = 2 * (size - min(self.size(other) for other in self.seats(~(1 << seat))))
        gains = [1, size - 4, 0, crunch, trade, 9 if size == 1 else 0]
        return max(gains) if ability == ocean.MAMMAL else gains[ability]
