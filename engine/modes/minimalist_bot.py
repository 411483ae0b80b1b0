"""A Minimalist player. It arranges at most two hands a decision, so a board stays responsive."""

from engine import const
from engine.modes import melds, stacks
from engine.modes import minimalist_table as rules

_HOARD_CARDS = (16, 11, 14, 16)  # by role: a Minimalist's cards are worth the least
_HOARD_TURNS = const(12)
_BEHIND = const(2)


def appeal(view: rules.Table, seat: int, card: int, hand: list[int]) -> int:
    """How much a card promises beside this hand, as a rough guide that costs no search."""
    role, wild = view.roles[seat], view.wild
    if card == wild:
        return 200
    friends = [
        other >> 2 for other in hand if not view.option[rules.SAME_SUIT] or other & 3 == card & 3
    ]
    rank = card >> 2
    if role == melds.RIVER_RAT:
        near = 2 * ((rank - 1 in friends) + (rank + 1 in friends))
        near += (rank - 2 in friends) + (rank + 2 in friends)
        near -= friends.count(rank) - (card in hand)
    elif role == melds.LOVE_MONKEY:
        near = 4 * min(friends.count(rank) - (card in hand), 2)
    else:
        near = 4 + len(friends) // 3 if (rank < 6 if role else rank >= 5) else 0
    worth = melds.value(card, wild) // 5
    return near * 4 + (worth if near > 3 else -worth)


def worst_first(view: rules.Table, seat: int, hand: list[int], loose: list[int]) -> list[int]:
    """The hand's different cards in the order that one would give them up."""
    return sorted(
        set(hand), key=lambda c: (appeal(view, seat, c, hand) - 100 * (c in loose)) * 64 + c
    )


def best_first(view: rules.Table, seat: int, hand: list[int], choices: list[int]) -> list[int]:
    """The cards of a Pile Run, or the Collector's ranks, in the order that one would take them."""
    shift = 2 if view.phase == rules.COLLECTOR else 0
    return sorted(choices, key=lambda c: c - 64 * appeal(view, seat, c << shift, hand))


def _hoard(view: rules.Table, seat: int, choices: list[int]) -> int:
    """Every card fits. A hand grows by each draw that fits too, until someone goes out.

    So it draws first, and goes out once it has enough, or to stop a rival who hoards faster.
    """
    if view.draws:
        rival = max(map(view.size, view.others(seat)))
        late = view.turns >= _HOARD_TURNS * view.players
        enough = (
            late
            or view.size(seat) >= _HOARD_CARDS[view.roles[seat]]
            or rival >= view.size(seat) + _BEHIND
        )
        return rules.KEEP if rules.KEEP in choices and not enough else rules.GO_OUT
    if rules.FROM | rules.DISCARDS in choices:
        hand = view.hand(seat) + [view.top(rules.DISCARDS)]
        if not melds.misfits(hand, view.groups(seat, hand, True)):
            return rules.FROM | rules.DISCARDS
    return rules.FROM | rules.DECK if rules.FROM | rules.DECK in choices else rules.GO_OUT


def choose(view: rules.Table, seat: int, level: int) -> int:
    choices = [choice for choice in view.offer(seat) if choice < stacks.STACK_ALL]
    phase = view.phase
    if rules.GO_OUT in choices:
        return _hoard(view, seat, choices) if level == 2 else rules.GO_OUT
    if phase == rules.NAME_WILD or view.roll(100) < (30, 10, 0)[level] or len(choices) == 1:
        return view.pick(choices)
    hand = view.hand(seat)
    if phase == rules.WRECKER:
        scores = view.scores()
        return max(choices, key=lambda other: scores[other])
    if phase in (rules.COLLECTOR, rules.PILE_RUN):
        return best_first(view, seat, hand, choices)[0]
    loose = melds.misfits(hand, view.groups(seat, hand))
    if phase != rules.DRAW:
        return min(choices, key=worst_first(view, seat, hand, loose).index)
    if rules.FROM | rules.DISCARDS in choices:
        hand.append(view.top(rules.DISCARDS))
        if len(melds.misfits(hand, view.groups(seat, hand))) <= len(loose):
            return rules.FROM | rules.DISCARDS
    return choices[0] if choices[0] == rules.FROM | rules.DECK else choices[-1]
