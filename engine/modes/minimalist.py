"""Minimalist: four rounds of making every card fit a secret role. Highest total wins.

An action is `verb << 8 | argument`. The phase says what PICK's argument is: a card, a rank
(from 0) or a seat.
"""

from engine import const
from engine.game import HIDDEN, OWN, Field, Game, Row
from engine.modes import melds, stacks
from engine.modes.stacks import CARD

DECK = const(8)
DISCARDS = const(9)
_SPENT = const(10)

# An action card's phase and event have its number.
TAX = const(0)
COLLECTOR = const(1)
PILE_RUN = const(2)
WRECKER = const(3)
NAME_WILD = const(4)
DRAW = const(5)
DISCARD = const(6)
GIVE = const(7)
SCORE = const(8)

# Events. detail is the rank for COLLECTED, the victim for WRECKED and the last discard for PLAYED.
NEW_ROUND = const(4)
WILD_NAMED = const(5)
PLAYED = const(6)  # extra: cards drawn, plus 4 for each from the discards
COLLECTED = const(7)  # extra: cards got
SCORED = const(8)
WRECKED = const(9)
WENT_OUT = const(10)

FROM = const(0x100)  # plus DECK or DISCARDS
STOP = const(0x200)
GO_OUT = const(0x201)
KEEP = const(0x202)
STACK_ALL = const(0x300)
UNSTACK = const(0x301)
STACK = const(0x400)  # plus the group's first card
ADD = const(0x1000)  # plus `stack << 6 | card`

_ACTION_CARDS = const(48)
_TURNS = const(30)
_HAND_LIMIT = const(20)
_ZERO = const(0x8000)


class Rules(Game):
    FIELDS = 32
    PILES = 11
    PAUSES = bytes((25, 20, 20, 20, 15, 25, 12, 25, 0, 25, 30))

    roles = Row(OWN)
    totals = Row(OWN + 8, 16)
    round = Field(OWN + 24)
    turn = Field(OWN + 25)
    turns = Field(OWN + 26)
    wild = Field(OWN + 27)
    out = Field(OWN + 28)  # a bit for the seat that went out
    draws = Field(OWN + 29)  # as in PLAYED's extra
    owed = Field(OWN + 30)
    picks = Field(OWN + 31)  # left in a Pile Run; the rank named to the Collector

    @staticmethod
    def options(players: int) -> tuple:
        return (("same_suit", 0, (0, 1)), ("suits", 2, (2, 4)), ("safe", 0, (0, 1)))

    def deck(self) -> list[int]:
        return self._faces() * (8 // self.option[1]) + [48, 49, 50, 51]

    def _faces(self) -> list[int]:
        return [card for card in range(48) if card & 3 < self.option[1]]

    def cards(self) -> list[int]:
        return [card & CARD for card in super().cards()]

    def hand(self, seat: int) -> list[int]:
        return [card & CARD for card in self.pile(seat)]

    def groups(self, seat: int, hand: list[int], all_or_none: bool = False) -> list[list[int]]:
        return melds.best_groups(hand, self.roles[seat], self.wild, self.option[0], all_or_none)

    def deal(self) -> None:
        roles = self.shuffled([0, 1, 2, 3]) * 2
        self.roles[: self.players] = bytes(self.shuffled(roles[: self.players]))
        self.totals[:] = _ZERO.to_bytes(2, "big") * 8
        self.turn = self.roll(self.players)
        self._start_round()

    def _start_round(self) -> None:
        self.round += 1
        self.turns = self.out = 0
        self.wild = HIDDEN
        self.gather(_SPENT, self.deck())
        for seat in self.seats():
            self.roles[seat] = (self.roles[seat] + 1) % 4
        namers = [seat for seat in self.seats() if self.roles[seat] == melds.MINIMALIST]
        self.announce(NEW_ROUND)
        if namers:
            self.ask(NAME_WILD, 1 << self.pick(namers))
        else:
            self._deal_hands(self.pick(self._faces()))

    def _deal_hands(self, wild: int) -> None:
        self.wild = wild
        deck = self.deck()
        self.gather(DECK, deck[96:] + self.shuffled(deck[:96]))  # action cards are never dealt
        for seat in self.seats():
            self.draw(DECK, seat, 10)
        self.draw(DECK, DISCARDS)
        self.reshuffle(_SPENT, DECK)
        self.announce(WILD_NAMED)
        self._start_turn()

    def _start_turn(self) -> None:
        self.draws = self.owed = 0
        self.ask(DRAW, 1 << self.turn)

    def offer(self, seat: int) -> list[int]:
        phase = self.phase
        hand = self.hand(seat)
        if phase == DRAW:
            choices = self._draw_choices(seat, hand)
            return choices if self.draws else choices + self._stack_choices(seat)
        if phase == NAME_WILD:
            return self._faces()
        if phase == SCORE:
            return [STOP]
        if phase == COLLECTOR:
            return list(range(12))
        if phase == WRECKER:
            return self._exposed()
        if phase == PILE_RUN:
            hand = [card for card in self.pile(DECK)[-8 - self.picks :] if card < _ACTION_CARDS]
        elif phase == GIVE:
            hand = [card for card in hand if card >> 2 == self.picks]
        return sorted(set(hand))

    def allows(self, seat: int, action: int) -> bool:
        if action < STACK_ALL and self.phase == DRAW and seat == self.turn:  # skip listing stacks
            return action in self._draw_choices(seat, self.hand(seat))
        return super().allows(seat, action)

    def _draw_choices(self, seat: int, hand: list[int]) -> list[int]:
        choices = []
        if sum(map(len, self.groups(seat, hand, True))) == len(hand):
            choices = [GO_OUT, KEEP] if self.owed else [GO_OUT]
        draws, discards = self.draws, self.size(DISCARDS)
        piles = []
        if draws & 3 < 2:
            if discards > 1 or self.size(DECK):
                piles.append(FROM | DECK)
            if discards:
                piles.append(FROM | DISCARDS)
        return choices + piles + ([STOP] if draws or not piles else [])

    def _stack_choices(self, seat: int) -> list[int]:
        role = self.roles[seat]
        if role < melds.RIVER_RAT:
            return []
        wild, same_suit = self.wild, self.option[0]
        loose, piles = stacks.split(self.pile(seat))
        choices = []
        for card in sorted(set(loose)):
            if stacks.starting_at(card, loose, role, wild, same_suit):
                choices.append(STACK | card)
            for index, pile in enumerate(piles):
                if stacks.is_group(pile + [card], role, wild, same_suit):
                    choices.append(ADD | index << 6 | card)
        return ([STACK_ALL] if choices else []) + choices + ([UNSTACK] if piles else [])

    def play(self, seat: int, action: int) -> None:
        phase = self.phase
        if phase == DRAW:
            if action >= STACK_ALL:
                self.arrange(seat, stacks.join(self.hand(seat), self.stacks_after(seat, action)))
            elif action < STOP:
                self._draw(seat, action & 255)
            elif action == STOP and self.owed:
                self.ask(DISCARD, 1 << seat)
            else:
                self._end_turn(action == GO_OUT, HIDDEN)
        elif phase == DISCARD:
            self._hand_over(action, seat, DISCARDS)
            self.owed -= 1
            if not self.owed:
                self._end_turn(False, action)
        elif phase == NAME_WILD:
            self._deal_hands(action)
        elif phase == SCORE:
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self._next_round()
        else:
            self._use_action_card(seat, action)

    def stacks_after(self, seat: int, action: int) -> list[list[int]]:
        """The seat's stacks as a stacking action would leave them; the one it made is last."""
        loose, piles = stacks.split(self.pile(seat))
        card = action & CARD
        if action >= ADD:
            pile = piles.pop((action - ADD) >> 6)
            return piles + [[card] + pile if card < pile[0] else pile + [card]]
        if action >= STACK:
            rule = self.roles[seat], self.wild, self.option[0]
            return piles + [stacks.starting_at(card, loose, *rule)]
        return self.groups(seat, self.hand(seat)) if action == STACK_ALL else []

    def _hand_over(self, card: int, seat: int, target: int) -> None:
        if card not in self.pile(seat):  # it is in a stack, which comes apart
            piles = stacks.split(self.pile(seat))[1]
            piles.remove([pile for pile in piles if card in pile][0])
            self.arrange(seat, stacks.join(self.hand(seat), piles))
        self.move(card, seat, target)

    def _refill(self) -> None:
        if not self.size(DECK):
            for card in self.pile(DISCARDS)[:-1]:
                self.move(card, DISCARDS, DECK)
            self.reshuffle(_SPENT, DECK)

    def _draw(self, seat: int, pile: int) -> None:
        self.draws += 1 if pile == DECK else 5
        if pile == DECK:
            self._refill()
        card = self.top(pile)
        if card < _ACTION_CARDS:
            self.draw(pile, seat)
            self.owed += 1
            self._go_on()
            return
        card -= _ACTION_CARDS
        self.draw(DECK, _SPENT)
        self.announce(card, seat)
        self.picks = 2
        if card == TAX:
            self._tax()
            return
        if card == PILE_RUN:
            self._refill()
        self.ask(card, 1 << seat)
        if not self.offer(seat):
            self._go_on()

    def _go_on(self) -> None:
        """Back to the turn, skipping a question that has one answer."""
        seat = self.turn
        self.ask(DRAW, 1 << seat)
        if self.draws & 3 == 2 and self._draw_choices(seat, self.hand(seat)) == [STOP]:
            self.play(seat, STOP)

    def _exposed(self) -> list[int]:
        """The opponents that an action card can touch."""
        return self.seats(~(1 << self.turn | self.out * self.option[2]))

    def _tax(self) -> None:
        seats = self._exposed() + [self.turn]
        self.ask(TAX, sum(1 << seat for seat in seats if self.size(seat) > _HAND_LIMIT))
        if not self.waiting:
            self._go_on()

    def _use_action_card(self, seat: int, choice: int) -> None:
        phase = self.phase
        if phase == TAX:
            self._hand_over(choice, seat, DISCARDS)
            self._tax()
            return
        if phase == PILE_RUN:
            self.move(choice, DECK, seat)
            self.picks -= 1
            if self.picks and self.offer(seat):
                return
            self.arrange(DECK, self.shuffled(self.pile(DECK)))
        elif phase == WRECKER:
            self._wreck(seat, choice)
        else:
            if phase == COLLECTOR:
                self.picks = choice
                self.phase = GIVE
                holders = [other for other in self._exposed() if self.offer(other)]
                self.waiting = sum(1 << other for other in holders)
                self.announce(COLLECTED, seat, choice, len(holders))
            else:
                self._hand_over(choice, seat, self.turn)
                self.waiting &= ~(1 << seat)
            if self.waiting:
                return
        self._go_on()

    def _wreck(self, seat: int, victim: int) -> None:
        for card in self.shuffled(self.hand(victim))[:2]:
            self._hand_over(card, victim, seat)
        for _ in range(2):
            while self.size(DECK) and self.top(DECK) >= _ACTION_CARDS:
                self.draw(DECK, _SPENT)  # nobody plays an action card out of turn
            self._refill()
            for card in [card for card in self.pile(DECK) if card < _ACTION_CARDS][-1:]:
                self.move(card, DECK, victim)
        self.announce(WRECKED, seat, victim)

    def _end_turn(self, goes_out: bool, discard: int) -> None:
        seat = self.turn
        if goes_out and not self.out:
            self.out = 1 << seat
            self.announce(WENT_OUT, seat)
        elif discard != HIDDEN or self.owed or not self.draws:  # else an action card is the news
            self.announce(PLAYED, seat, discard, self.draws)
        self.turn = (seat + 1) % self.players
        self.turns += 1
        if self.out >> self.turn & 1 or not self.out and self.turns == _TURNS * self.players:
            self._score_round()
        else:
            self._start_turn()

    def _score_round(self) -> None:
        for seat, total in enumerate(self.scores()):
            total += self.round_score(seat)
            self.totals[2 * seat : 2 * seat + 2] = (total + _ZERO).to_bytes(2, "big")
        self.announce(SCORED)
        self.ask(SCORE, self.everyone())

    def round_score(self, seat: int) -> int:
        hand = self.hand(seat)
        return melds.score(hand, self.groups(seat, hand), self.wild)

    def _next_round(self) -> None:
        if self.round == 4:
            self.finish()
        else:
            self.turn = (self.turn + 1) % self.players
            self._start_round()

    def scores(self) -> list[int]:
        totals = self.totals
        return [(totals[2 * seat] << 8 | totals[2 * seat + 1]) - _ZERO for seat in self.seats()]

    def conceal(self, seat: int) -> None:
        looking = self.phase == PILE_RUN and seat == self.turn
        self.hide_all_but(seat, DECK, min(8 + self.picks, self.size(DECK)) if looking else 0)
        self.hide(DISCARDS, 1)
        self.hide_others(self.roles, seat)
        if self.phase == NAME_WILD:  # who names it is a secret, since it tells their role
            self.waiting &= 1 << seat

    def bot(self, seat: int, level: int) -> int:
        from engine.modes.minimalist_bot import choose

        return choose(self, seat, level)
