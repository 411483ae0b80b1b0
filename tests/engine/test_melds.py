"""The scoring sweep, against a search that tries every grouping."""

import functools
import itertools
import random

import pytest

from engine.modes import melds


def fits(group, role, wild, same_suit):
    plain = [card for card in group if card != wild]
    ranks = sorted(card // 4 + 1 for card in plain)
    if same_suit and len({card % 4 for card in plain}) > 1:
        return False
    if role == melds.HOARDER:
        return all(rank >= 6 for rank in ranks)
    if role == melds.MINIMALIST:
        return all(rank <= 6 for rank in ranks)
    if role == melds.LOVE_MONKEY:
        return len(group) >= 2 and len(set(ranks)) <= 1
    windows = (range(low, low + len(group)) for low in range(1, 14 - len(group)))
    distinct = len(set(ranks)) == len(ranks)
    return len(group) >= 3 and distinct and any(set(ranks) <= set(w) for w in windows)


def exhaustive(hand, role, wild, same_suit):
    def worth(cards):
        return sum(20 if card == wild else 10 if card // 4 >= 6 else 5 for card in cards)

    @functools.cache
    def best(cards):
        if not cards:
            return 0
        first, rest = cards[0], cards[1:]
        options = [best(rest)]
        for size in range(len(rest) + 1):
            for others in set(itertools.combinations(rest, size)):
                if fits((first, *others), role, wild, same_suit):
                    left = list(rest)
                    for card in others:
                        left.remove(card)
                    more = best(tuple(left)) if role >= melds.RIVER_RAT else 0
                    options.append(worth((first, *others)) + more)
        return max(options)

    return 2 * best(tuple(sorted(hand))) - worth(hand)


def random_hands(seed, count, sizes):
    chance = random.Random(seed)
    for _ in range(count):
        suits, low = chance.choice((2, 4)), chance.randrange(8)
        high = 12 if sizes[1] > 12 else chance.randint(low + 5, 12)
        low *= sizes[1] <= 12
        deck = [rank * 4 + suit for rank in range(low, high) for suit in range(suits)] * (
            8 // suits
        )
        hand = chance.sample(deck, chance.randint(*sizes))
        yield hand, chance.choice(hand), chance.randrange(2)


@pytest.mark.parametrize("role", [0, 1, 2, 2.5, 3])
def test_a_hand_scores_its_best_arrangement(role):
    for hand, wild, same_suit in random_hands(role, 250, (1, 10)):
        groups = melds.best_groups(hand, int(role), wild, same_suit)
        assert melds.score(hand, groups, wild) == exhaustive(hand, int(role), wild, same_suit), hand


@pytest.mark.parametrize("role", range(4))
def test_the_groups_of_big_hands_are_legal_and_the_short_cut_agrees(role):
    for hand, wild, same_suit in random_hands(role, 150, (3, 45)):
        groups = melds.best_groups(hand, role, wild, same_suit)
        assert all(fits(group, role, wild, same_suit) for group in groups), (hand, groups)
        quick = melds.best_groups(hand, role, wild, same_suit, True)
        assert bool(melds.misfits(hand, quick)) == bool(melds.misfits(hand, groups))


@pytest.mark.parametrize(
    ("ranks", "wilds", "score"),
    [
        ([11, 12, 1], 0, -25),  # runs do not wrap
        ([], 3, 60),  # a group may be all wilds
        ([], 2, -40),  # a wild in no group is a misfit
        ([1, 2, 3, 3, 4, 5], 0, 30),  # the longest run first would strand a three
        (range(1, 13), 4, 170),
    ],
)
def test_runs(ranks, wilds, score):
    hand = [(rank - 1) * 4 for rank in ranks] + [1] * wilds
    assert melds.score(hand, melds.best_groups(hand, melds.RIVER_RAT, 1, 0), 1) == score
