"""Circle Share: together, pass cards until every hand is one whole lizard.

An action is the card to lay, or one of the three below.
"""

from engine import const
from engine.game import OWN, Field
from engine.modes.lizards import BLIND, LizardGame, complete, has_partner

PASS = const(32)
OPEN = const(33)
TAKE_BACK = const(34)

PASSED = const(1)  # detail: the seats that laid a card
_TURNED = const(9)
_TWIN_BODY = const(13)
_TWIN_TAIL = const(22)
_ROUNDS = const(250)  # the printed game has no limit; this one keeps a match from lasting for ever


class Rules(LizardGame):
    FIELDS = 19
    PILES = 10
    LOWEST_WINS = True
    PAUSES = bytes((20, 15))
    TEAM = True
    TEAM_RECORD_ROW = 0
    REVISED = True
    MUST_LAY = False
    PARS = bytes((9, 11, 13, 15, 18, 22))  # for three to eight players: see docs/figures.md

    rounds = Field(OWN + 16)
    opened = Field(OWN + 17)
    sign = Field(OWN + 18)  # what this round's cards must share a colour or a pattern with

    def deal(self) -> None:
        self.deal_lizards()
        self._start_round()

    def _start_round(self) -> None:
        self.rounds += 1
        self.sign = self.next_sign()
        self.ask(0, self.everyone() - self.opened)

    def next_sign(self) -> int:
        if not self.size(BLIND):
            self.reshuffle(_TURNED, BLIND)
        self.draw(BLIND, _TURNED)
        return self.top(_TURNED)

    def may_lay(self, card: int) -> bool:
        return card % 3 == self.sign % 3 or card // 3 % 3 == self.sign // 3 % 3

    def choices(self, seat: int) -> list[int]:
        # Nobody waits for an open hand, but it may come back in at any time.
        if seat >= 0 and self.opened >> seat & 1 and not self.over():
            return [TAKE_BACK]
        return super().choices(seat)

    def offer(self, seat: int) -> list[int]:
        hand = self.pile(seat)
        cards = [card for card in sorted(set(hand)) if self.may_lay(card)]
        paired = [card for card in cards if hand.count(card) == 1 and has_partner(card, hand)]
        choices = [OPEN] if complete(hand) else []
        choices += [card for card in cards if card not in paired]
        return choices + paired if self.MUST_LAY else choices + [PASS] + paired

    def play(self, seat: int, action: int) -> None:
        self.waiting ^= 1 << seat
        if action in (OPEN, TAKE_BACK):
            self.opened ^= 1 << seat
        elif action != PASS:
            self.laid[seat] = action
        if not self.waiting:
            self.announce(PASSED, 0, self.pass_clockwise())
            if self.opened == self.everyone() or self.rounds == _ROUNDS:
                self.finish()
            else:
                self._start_round()

    def scores(self) -> list[int]:
        only_opened = self.opened == self.everyone()  # in the last round
        return [self.rounds - only_opened] * self.players

    def par(self) -> int:
        return self.PARS[self.players - 3]

    def stars(self, rounds: int) -> int:
        """For a team that finished: two at par, and three in two thirds of it."""
        return 1 + (rounds <= self.par()) + (3 * rounds <= 2 * self.par())

    def winners(self) -> list[int]:
        return self.seats() if self.opened == self.everyone() else []

    def conceal(self, seat: int) -> None:
        self.conceal_lizards(seat, self.opened)

    def bot(self, seat: int, level: int) -> int:
        choices = self.offer(seat)
        if choices[0] == OPEN:
            return OPEN
        hand = self.pile(seat)
        # Eight seats share two lizards of one look, whose three pairs can wait on each other.
        locked = (
            self.players == 8 and self.rounds > 10 and _TWIN_BODY in hand and _TWIN_TAIL in hand
        )
        if self.roll(100) < (50 if locked else (12, 6, 2)[level]):
            return self.pick(choices)
        odd = [c for c in choices if c < PASS and (hand.count(c) > 1 or not has_partner(c, hand))]
        return self.pick(odd) if odd else choices[0]
