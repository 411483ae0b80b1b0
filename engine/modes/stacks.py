"""Stacks in a Minimalist hand. They only sort it, and never change its score.

A hand keeps its stacks as marks on the cards: each stack's cards lie together.
"""

from engine import const
from engine.modes.melds import RIVER_RAT

# Actions.
STACK_ALL = const(0x300)
UNSTACK = const(0x301)
STACK = const(0x400)  # plus the group's first card
ADD = const(0x1000)  # plus `stack << 6 | card`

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


def loosen(card: int, marked: list[int]) -> list[int]:
    """The hand with such a card loose. If all are in stacks, the first of those comes apart."""
    if card in marked:
        return marked
    stacks = split(marked)[1]
    stacks.remove([stack for stack in stacks if card in stack][0])
    return join([each & CARD for each in marked], stacks)


def offer(marked: list[int], rule: tuple[int, int, int]) -> list[int]:
    role, wild, same_suit = rule
    if role < RIVER_RAT:
        return []
    loose, stacks = split(marked)
    choices = []
    for card in sorted(set(loose)):
        if starting_at(card, loose, role, wild, same_suit):
            choices.append(STACK | card)
        for index, stack in enumerate(stacks):
            if is_group(stack + [card], role, wild, same_suit):
                choices.append(ADD | index << 6 | card)
    return ([STACK_ALL] if choices else []) + choices + ([UNSTACK] if stacks else [])


def after(action: int, marked: list[int], rule: tuple[int, int, int]) -> list[list[int]]:
    loose, stacks = split(marked)
    card = action & CARD
    if action >= ADD:
        stack = stacks.pop((action - ADD) >> 6)
        return stacks + [[card] + stack if card < stack[0] else stack + [card]]
    return stacks + [starting_at(card, loose, *rule)] if action >= STACK else []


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
