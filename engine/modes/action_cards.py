"""Minimalist's four action cards. One is played as it is drawn, and is over when nobody waits.

Hoarder's Tax   every hand is cut to twenty cards
the Collector   names a rank, and everyone who has one gives one
Pile Run        takes any two of the deck's top ten
the Wrecker     steals two cards at random from one player, who draws two
"""

from engine import const
from engine.modes.minimalist_table import (
    COLLECTED,
    COLLECTOR,
    DECK,
    DISCARDS,
    FIRST_ACTION_CARD,
    GIVE,
    PILE_RUN,
    PILE_RUN_PICKS,
    SAFE,
    SPENT,
    TAX,
    WRECKED,
    WRECKER,
)

if False:  # for annotations only
    from engine.modes.minimalist_table import Table

_HAND_LIMIT = const(20)


def begin(table: "Table", seat: int, kind: int) -> None:
    table.draw(DECK, SPENT)
    table.announce(kind, seat)
    table.picks = PILE_RUN_PICKS
    if kind == TAX:
        _tax(table)
        return
    if kind == PILE_RUN:
        table.refill()
    table.phase = kind
    table.waiting = 1 << seat if offer(table, seat) else 0


def offer(table: "Table", seat: int) -> list[int]:
    phase = table.phase
    if phase == COLLECTOR:
        return list(range(12))
    if phase == WRECKER:
        return _exposed(table)
    cards = table.hand(seat)
    if phase == PILE_RUN:
        cards = [card for card in table.on_show() if card < FIRST_ACTION_CARD]
    elif phase == GIVE:
        cards = [card for card in cards if card >> 2 == table.wanted]
    return sorted(set(cards))


def play(table: "Table", seat: int, choice: int) -> None:
    phase = table.phase
    table.waiting &= ~(1 << seat)
    if phase == TAX:
        table.give(choice, seat, DISCARDS)
        _tax(table)
    elif phase == COLLECTOR:
        table.phase, table.wanted = GIVE, choice
        for other in _exposed(table):
            if offer(table, other):
                table.waiting |= 1 << other
        table.announce(COLLECTED, seat, choice, len(table.seats(table.waiting)))
    elif phase == GIVE:
        table.give(choice, seat, table.turn)
    elif phase == PILE_RUN:
        table.move(choice, DECK, seat)
        table.picks -= 1
        if table.picks and offer(table, seat):
            table.waiting = 1 << seat
        else:
            table.shuffle_deck()
    else:
        _wreck(table, seat, choice)


def _exposed(table: "Table") -> list[int]:
    """The opponents that an action card can touch."""
    return table.seats(~(1 << table.turn | table.out * table.option[SAFE]))


def _tax(table: "Table") -> None:
    table.ask(TAX, 0)
    for seat in _exposed(table) + [table.turn]:
        if table.size(seat) > _HAND_LIMIT:
            table.waiting |= 1 << seat


def _wreck(table: "Table", seat: int, victim: int) -> None:
    for card in table.shuffled(table.hand(victim))[:2]:
        table.give(card, victim, seat)
    for _ in range(2):
        while table.size(DECK) and table.top(DECK) >= FIRST_ACTION_CARD:
            table.draw(DECK, SPENT)  # nobody plays an action card out of turn
        table.refill()
        for card in reversed(table.in_place(DECK)):
            if card < FIRST_ACTION_CARD:
                table.move(card, DECK, victim)
                break
    table.announce(WRECKED, seat, victim)
