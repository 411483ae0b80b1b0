"""Stacks in a Minimalist hand. They only sort it, and never change its score.

A hand keeps its stacks as marks on the cards: each stack's cards lie together.
"""

from engine import const
from engine.modes.melds import RIVER_RAT

CARD = const(63)
_STACKED = const(64)
_FIRST = const(128)


def split(marked: list[int]) -> tuple[list[int], list[list[int]]]:
    """A hand's loose cards, in order, and its stacks."""
    loose = []
    stacks: list[list[int]] = []
    for card in marked:
        if card & _FIRST:
            stacks.append([])
        if card & _STACKED:
            stacks[-1].append(card & CARD)
        else:
            loose.append(card)
    loose.sort()
    return loose, stacks


def join(hand: list[int], stacks: list[list[int]]) -> list[int]:
    """The hand with these of its cards marked as stacks."""
    marked = []
    for stack in stacks:
        for index, card in enumerate(stack):
            hand.remove(card)
            marked.append(card | _STACKED | (0 if index else _FIRST))
    return marked + hand


def is_group(cards: list[int], role: int, wild: int, same_suit: int) -> bool:
    plain = [card for card in cards if card != wild]
    ranks = {card >> 2 for card in plain}
    if same_suit and len({card & 3 for card in plain}) > 1:
        return False
    if role != RIVER_RAT or not plain:
        return len(ranks) <= 1
    return len(ranks) == len(plain) and max(ranks) - min(ranks) < len(cards) <= 12


def starting_at(card: int, loose: list[int], role: int, wild: int, same_suit: int) -> list[int]:
    """The smallest run or set that this loose card begins, with wilds in the gaps; or []."""
    rest = list(loose)
    rest.remove(card)
    group = [card]
    for step in (1, 2) if role == RIVER_RAT else (0,):
        for other in rest:
            follows = other >> 2 == (card >> 2) + step and wild not in (card, other)
            if follows and (not same_suit or other & 3 == card & 3):
                break
        else:
            other = wild
            if wild not in rest:
                return []
        rest.remove(other)
        group.append(other)
    return group
