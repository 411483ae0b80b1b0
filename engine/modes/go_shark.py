"""Go Shark: ask for a type, and lay down matches of four. Most matches wins.

An ask is `type << 3 | seat`. In a challenge it is 0 or FLIPPED.
"""

from engine import const
from engine.game import HIDDEN, OWN, Field, Row
from engine.modes.ocean import DECK, DISCARDS, FLIPPED, OceanGame

ASK = const(0)
ANSWER = const(1)
SHOW = const(2)

# The actor is the asker. detail: cards handed over; extra: seats that laid a match since.
ASKED = const(1)
HAD_NONE = const(2)
HANDED = const(3)
CHALLENGED = const(4)
ASKER_WON = const(5)
ASKER_STOLE = const(6)  # won, and took a match too
ASKER_LOST = const(7)

HAND_OVER = const(128)
CHALLENGE = const(129)


class Rules(OceanGame):
    FIELDS = 39
    REVISED = True
    PAUSES = bytes((20, 10, 22, 22, 12, 35, 35, 30))
    RECORD_TEXT = "best score: %d"

    owners = Row(OWN, 24)  # who holds each match, the latest last
    matches = Field(OWN + 24)
    turn = Field(OWN + 25)
    target = Field(OWN + 26)
    wanted = Field(OWN + 27)
    idle = Field(OWN + 28)  # turns since the last draw
    shown = Row(OWN + 29, 2)  # by the asker, then by the target
    hints = Row(OWN + 31)  # a bit for each type that everyone knows a seat to hold

    @staticmethod
    def options(players: int) -> tuple:
        return (("whole_deck", 0, (0, 1)),)

    def deal(self) -> None:
        while not self.size(DECK):
            self.deal_seven_each()
            if not self.option[0]:
                self.draw(DECK, DISCARDS, self.size(DECK) - 5 * self.players)
            self.matches = 0
            self.turn = self.roll(self.players)  # left of the dealer
            self._lay_and_refill()
        self.ask(ASK, 1 << self.turn)

    def offer(self, seat: int) -> list[int]:
        if self.phase == ANSWER:
            return [HAND_OVER, CHALLENGE] if self.scores()[seat] else [CHALLENGE, HAND_OVER]
        if self.phase == SHOW:
            return [0, FLIPPED]
        others = self.others(seat)
        return [each << 3 | other for each in self.kinds(seat) for other in others]

    def play(self, seat: int, action: int) -> None:
        if self.phase == ASK:
            self._ask(seat, action >> 3, action & 7)
        elif action == HAND_OVER:
            self._hand_over(HANDED)
        elif action == CHALLENGE:
            self.announce(CHALLENGED, self.turn)
            self.ask(SHOW, 1 << self.turn | 1 << seat)
        else:
            self.shown[int(seat != self.turn)] = action
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self._compare()

    def _ask(self, seat: int, wanted: int, target: int) -> None:
        self.target, self.wanted = target, wanted
        self.hints[seat] |= 1 << wanted
        self.idle += 1
        if self.of_kind(target, wanted):
            self.hints[target] |= 1 << wanted
            self.announce(ASKED, seat)
            self.ask(ANSWER, 1 << target)
        else:
            self._draw(seat)
            self._end_turn(HAD_NONE, 0)

    def _compare(self) -> None:
        if (self.shown[0] ^ self.shown[1]) & FLIPPED:
            self._end_turn(ASKER_LOST, 0)
            return
        owners = list(self.owners)[: self.matches]
        if self.target not in owners:
            self._hand_over(ASKER_WON)
            return
        owners.reverse()
        owners.remove(self.target)
        owners.reverse()
        self.owners[: self.matches] = bytes(owners + [self.turn])
        self._hand_over(ASKER_STOLE)

    def _hand_over(self, event: int) -> None:
        cards = self.of_kind(self.target, self.wanted)
        for card in cards:
            self.move(card, self.target, self.turn)
        self.hints[self.target] &= ~(1 << self.wanted)
        self._end_turn(event, len(cards))

    def _end_turn(self, event: int, handed: int) -> None:
        self.announce(event, self.turn, handed, self._lay_and_refill())
        if not self.size(DECK) or self.idle >= 5 * self.players:
            self.finish()
        else:
            self.turn = (self.turn + 1) % self.players
            self.ask(ASK, 1 << self.turn)

    def _lay_and_refill(self) -> int:
        """Lay down matches and draw up to seven, from the asker on. Returns who laid one."""
        laid = 0
        for step in range(self.players):
            seat = (self.turn + step) % self.players
            while True:
                held = [card >> 3 for card in self.pile(seat)]
                for each in range(6):
                    if held.count(each) >= 4:
                        self._lay(seat, each)
                        laid |= 1 << seat
                        break
                else:
                    if len(held) >= 7 or not self.size(DECK):
                        break
                    self._draw(seat)
        return laid

    def _lay(self, seat: int, full: int) -> None:
        for card in self.of_kind(seat, full)[:4]:
            self.move(card, seat, DISCARDS)
        self.owners[self.matches] = seat
        self.matches += 1
        self.hints[seat] &= ~(1 << full)

    def _draw(self, seat: int) -> None:
        self.draw(DECK, seat)
        self.idle = 0

    def scores(self) -> list[int]:
        owners = list(self.owners)[: self.matches]
        return [owners.count(seat) for seat in range(self.players)]

    def record_figure(self, seat: int) -> int:
        return self.scores()[seat]

    def conceal(self, seat: int) -> None:
        super().conceal(seat)
        if self.phase == SHOW:
            for side, shower in enumerate((self.turn, self.target)):
                if shower != seat:
                    self.shown[side] = HIDDEN

    def bot(self, seat: int, level: int) -> int:
        choices = self.offer(seat)
        if self.phase == SHOW or self.roll(100) < (60, 20, 0)[level]:
            return self.pick(choices)
        if self.phase == ANSWER:
            return choices[0]
        hints, scores = self.hints, self.scores()

        def promise(ask: int) -> int:
            # Someone who has the type may challenge, and so lose a match if they have one.
            known = hints[ask & 7] >> (ask >> 3) & 1
            return len(self.of_kind(seat, ask >> 3)) * 2 + known * (8 if scores[ask & 7] else 3)

        return max(self.shuffled(choices), key=promise)
