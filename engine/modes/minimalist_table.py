"""What lies on a Minimalist table, and the numbers that name its phases, events and actions.

An action is `verb << 8 | argument`. With no verb, the phase says what the argument is: a card,
a rank (from 0) or a seat.
"""

from engine import const
from engine.game import OWN, Field, Game, Row
from engine.modes import melds, stacks

DECK = const(8)
DISCARDS = const(9)
SPENT = const(10)

# Phases. An action card's phase and event have its number.
TAX = const(0)
COLLECTOR = const(1)
PILE_RUN = const(2)
WRECKER = const(3)
NAME_WILD = const(4)
DRAW = const(5)
DISCARD = const(6)
GIVE = const(7)
SCORE = const(8)

# Events.
NEW_ROUND = const(4)
WILD_NAMED = const(5)
PLAYED = const(6)  # detail: the last discard; extra: `draws`
COLLECTED = const(7)  # detail: the rank; extra: cards got
SCORED = const(8)
WRECKED = const(9)  # detail: the victim
WENT_OUT = const(10)

# Actions in the DRAW phase.
FROM = const(0x100)  # plus DECK or DISCARDS
STOP = const(0x200)
GO_OUT = const(0x201)
KEEP = const(0x202)

FIRST_ACTION_CARD = const(48)
FACE_UP = const(4)  # `draws` counts each draw, and this much more for one from the discards
PILE_RUN_PICKS = const(2)
_PILE_RUN_CARDS = const(10)

# Options.
SAME_SUIT = const(0)
SUITS = const(1)
SAFE = const(2)  # whoever went out is safe from action cards

_ZERO = const(0x8000)  # totals can be negative, and are kept above this


class Table(Game):
    FIELDS = 32
    PILES = 11
    PAUSES = bytes((15, 12, 12, 12, 15, 25, 6, 18, 10, 18, 20))

    roles = Row(OWN)
    totals = Row(OWN + 8, 16)
    round = Field(OWN + 24)
    turn = Field(OWN + 25)
    turns = Field(OWN + 26)
    wild = Field(OWN + 27)
    out = Field(OWN + 28)  # a bit for the seat that went out
    draws = Field(OWN + 29)
    owed = Field(OWN + 30)  # discards
    picks = wanted = Field(OWN + 31)  # left in a Pile Run; the rank named to the Collector

    @staticmethod
    def options(players: int) -> tuple:
        return (("same_suit", 0, (0, 1)), ("suits", 2, (2, 4)), ("safe", 0, (0, 1)))

    def ranks_and_suits(self) -> list[int]:
        return [card for card in range(FIRST_ACTION_CARD) if card & 3 < self.option[SUITS]]

    # Long rows of cards are kept as bytes, since a full heap has few gaps that hold such a list.

    def deck(self) -> bytes:  # type: ignore[override]
        """96 numbered cards, then the four action cards."""
        return bytes(self.ranks_and_suits()) * (8 // self.option[SUITS]) + bytes((48, 49, 50, 51))

    def cards(self) -> "bytes | bytearray":  # type: ignore[override]
        cards = self.state[self.state[self.bounds] :]
        return cards if max(cards) <= stacks.CARD else bytes(card & stacks.CARD for card in cards)

    def in_place(self, pile: int) -> memoryview:
        start = self.state[self.bounds + pile]
        return memoryview(self.state)[start : start + self.size(pile)]

    def shuffle_deck(self, under: int = 0) -> None:
        """All but that many cards at the bottom."""
        self.shuffled(self.in_place(DECK)[under:])  # type: ignore[arg-type]

    def hand(self, seat: int) -> list[int]:
        return [card & stacks.CARD for card in self.pile(seat)]

    def rule(self, seat: int) -> tuple[int, int, int]:
        """What decides which of the seat's cards fit: its role, the wild, and the suit option."""
        return self.roles[seat], self.wild, self.option[SAME_SUIT]

    def groups(self, seat: int, hand: list[int], all_or_none: bool = False) -> list[list[int]]:
        role, wild, same_suit = self.rule(seat)
        return melds.best_groups(hand, role, wild, same_suit, all_or_none)

    def stacks_after(self, seat: int, action: int) -> list[list[int]]:
        """The seat's stacks as a stacking action would leave them; the one it made is last."""
        if action == stacks.STACK_ALL:
            return self.groups(seat, self.hand(seat))
        return stacks.after(action, self.pile(seat), self.rule(seat))

    def give(self, card: int, seat: int, target: int) -> None:
        self.arrange(seat, stacks.loosen(card, self.pile(seat)))
        self.move(card, seat, target)

    def refill(self) -> None:
        """An empty deck is made again from all but the top discard, and the spent action cards."""
        if not self.size(DECK):
            for card in bytes(self.in_place(DISCARDS))[:-1]:
                self.move(card, DISCARDS, DECK)
            self.draw(SPENT, DECK, self.size(SPENT))
            self.shuffle_deck()

    def on_show(self) -> list[int]:
        """The top of the deck, as a Pile Run sees it."""
        return list(self.in_place(DECK)[PILE_RUN_PICKS - _PILE_RUN_CARDS - self.picks :])

    def scores(self) -> list[int]:
        totals = self.totals
        return [(totals[2 * seat] << 8 | totals[2 * seat + 1]) - _ZERO for seat in self.seats()]

    def set_score(self, seat: int, total: int) -> None:
        self.totals[2 * seat : 2 * seat + 2] = (total + _ZERO).to_bytes(2, "big")

    def conceal(self, seat: int) -> None:
        looking = self.phase == PILE_RUN and seat == self.turn
        self.hide(DISCARDS, 1)
        if self.phase == SCORE:  # every role and hand is shown
            self.hide(DECK)
            return
        self.hide_all_but(seat, DECK, len(self.on_show()) if looking else 0)
        self.hide_others(self.roles, seat)
        if self.phase == NAME_WILD:  # who names it is a secret, since it tells their role
            self.waiting &= 1 << seat
