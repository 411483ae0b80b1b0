"""Minimalist: four rounds of making every card fit a secret role. Highest total wins.

On a turn, draw one or two cards and discard as many. When every card fits you may go out, and
the others then have one last turn each.
"""

from engine import const
from engine.game import HIDDEN
from engine.modes import action_cards, melds, stacks
from engine.modes.minimalist_bot import choose
from engine.modes.minimalist_table import (
    DECK,
    DISCARD,
    DISCARDS,
    DRAW,
    FACE_UP,
    FIRST_ACTION_CARD,
    FROM,
    GO_OUT,
    KEEP,
    NAME_WILD,
    NEW_ROUND,
    PLAYED,
    SCORE,
    SCORED,
    SPENT,
    STOP,
    WENT_OUT,
    WILD_NAMED,
    Table,
)

_ROUNDS = const(4)
_HAND = const(10)
_MOST_DRAWS = const(2)
_MOST_TURNS = const(30)  # each, in a round


class Rules(Table):
    RECORD_TEXT = "best score: %d"

    def deal(self) -> None:
        roles = self.shuffled([0, 1, 2, 3]) * 2
        self.roles[: self.players] = bytes(self.shuffled(roles[: self.players]))
        for seat in range(8):
            self.set_score(seat, 0)
        self.turn = self.roll(self.players)
        self._start_round()

    def _start_round(self) -> None:
        """Everyone takes the next role, and a Minimalist names the wild."""
        self.round += 1
        self.turns = self.out = 0
        self.wild = HIDDEN
        self.gather(SPENT, self.deck())
        namers = []
        for seat in self.seats():
            role = self.roles[seat] = (self.roles[seat] + 1) % 4
            if role == melds.MINIMALIST:
                namers.append(seat)
        self.announce(NEW_ROUND)
        if namers:
            self.ask(NAME_WILD, 1 << self.pick(namers))
        else:
            self._deal_hands(self.pick(self.ranks_and_suits()))

    def _deal_hands(self, wild: int) -> None:
        self.wild = wild
        deck = self.deck()
        self.gather(DECK, deck[-4:] + deck[:-4])
        self.shuffle_deck(4)  # the action cards lie under, and are never dealt
        for seat in self.seats():
            self.draw(DECK, seat, _HAND)
        self.draw(DECK, DISCARDS)
        self.shuffle_deck()
        self.announce(WILD_NAMED)
        self._start_turn()

    def _start_turn(self) -> None:
        self.draws = self.owed = 0
        self.ask(DRAW, 1 << self.turn)

    def offer(self, seat: int) -> list[int]:
        phase = self.phase
        if phase == NAME_WILD:
            return self.ranks_and_suits()
        if phase == DRAW:
            stacking = [] if self.draws else stacks.offer(self.pile(seat), self.rule(seat))
            return self._draw_choices(seat) + stacking
        if phase == DISCARD:
            return sorted(set(self.hand(seat)))
        return [STOP] if phase == SCORE else action_cards.offer(self, seat)

    def allows(self, seat: int, action: int) -> bool:
        if action < stacks.STACK_ALL and self.phase == DRAW and seat == self.turn:
            return action in self._draw_choices(seat)  # which spares listing the stacks
        return super().allows(seat, action)

    def _draw_choices(self, seat: int) -> list[int]:
        hand, choices, piles = self.hand(seat), [], []
        if sum(map(len, self.groups(seat, hand, True))) == len(hand):
            choices = [GO_OUT, KEEP] if self.owed else [GO_OUT]
        if self.draws % FACE_UP < _MOST_DRAWS:
            if self.size(DISCARDS) > 1 or self.size(DECK):
                piles.append(FROM | DECK)
            if self.size(DISCARDS):
                piles.append(FROM | DISCARDS)
        return choices + piles + ([STOP] if self.draws or not piles else [])

    def play(self, seat: int, action: int) -> None:
        phase = self.phase
        if phase == NAME_WILD:
            self._deal_hands(action)
        elif phase == DISCARD:
            self._discard(seat, action)
        elif phase == SCORE:
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self._next_round()
        elif phase != DRAW:
            action_cards.play(self, seat, action)
            if not self.waiting:
                self._go_on()
        elif action >= stacks.STACK_ALL:
            self.arrange(seat, stacks.join(self.hand(seat), self.stacks_after(seat, action)))
        elif action < STOP:
            self._draw(seat, action - FROM)
        elif action == STOP:
            self._stop_drawing()
        else:
            self._end_turn(action == GO_OUT, HIDDEN)
        if self.phase == SCORE and phase != SCORE:  # from here, as a board's stack is small
            self._score_round()

    def _draw(self, seat: int, pile: int) -> None:
        self.draws += 1 if pile == DECK else 1 + FACE_UP
        if pile == DECK:
            self.refill()
        if self.top(pile) >= FIRST_ACTION_CARD:
            action_cards.begin(self, seat, self.top(pile) - FIRST_ACTION_CARD)
            if self.waiting:
                return
        else:
            self.draw(pile, seat)
            self.owed += 1
        self._go_on()

    def _go_on(self) -> None:
        """Back to the turn, skipping a question that has one answer."""
        self.ask(DRAW, 1 << self.turn)
        if self.draws % FACE_UP == _MOST_DRAWS and self._draw_choices(self.turn) == [STOP]:
            self._stop_drawing()

    def _stop_drawing(self) -> None:
        if self.owed:
            self.ask(DISCARD, 1 << self.turn)
        else:
            self._end_turn(False, HIDDEN)

    def _discard(self, seat: int, card: int) -> None:
        self.give(card, seat, DISCARDS)
        self.owed -= 1
        if not self.owed:
            self._end_turn(False, card)

    def _end_turn(self, goes_out: bool, discard: int) -> None:
        seat = self.turn
        if goes_out and not self.out:
            self.out = 1 << seat
            self.announce(WENT_OUT, seat)
        elif discard != HIDDEN or self.owed or not self.draws:  # else an action card is the news
            self.announce(PLAYED, seat, discard, self.draws)
        self.turn = (seat + 1) % self.players
        self.turns += 1
        if self.out >> self.turn & 1 or not self.out and self.turns == _MOST_TURNS * self.players:
            self.ask(SCORE, self.everyone())
        else:
            self._start_turn()

    def _score_round(self) -> None:
        for seat, total in enumerate(self.scores()):
            self.set_score(seat, total + self.round_score(seat))
        self.announce(SCORED)

    def round_score(self, seat: int) -> int:
        hand = self.hand(seat)
        return melds.score(hand, self.groups(seat, hand), self.wild)

    def _next_round(self) -> None:
        if self.round == _ROUNDS:
            self.finish()
        else:
            self.turn = (self.turn + 1) % self.players
            self._start_round()

    def record_figure(self, seat: int) -> int:
        return self.scores()[seat]

    def bot(self, seat: int, level: int) -> int:
        return choose(self, seat, level)
