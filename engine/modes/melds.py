"""The best arrangement of a Minimalist hand. A card is `(rank - 1) * 4 + suit`."""

from engine import const

HOARDER = const(0)
MINIMALIST = const(1)
RIVER_RAT = const(2)
LOVE_MONKEY = const(3)

_SUIT_SLOTS = const(13)  # twelve ranks, then a gap that no run may cross


def value(card: int, wild: int) -> int:
    return 20 if card == wild else 5 if card < 24 else 10


def worth(cards: list[int], wild: int) -> int:
    total = 0
    for card in cards:
        total += value(card, wild)
    return total


def score(hand: list[int], groups: list[list[int]], wild: int) -> int:
    return 2 * worth(sum(groups, []), wild) - worth(hand, wild)


def misfits(hand: list[int], groups: list[list[int]]) -> list[int]:
    left = sorted(hand)
    for card in sum(groups, []):
        left.remove(card)
    return left


def best_groups(
    hand: list[int], role: int, wild: int, same_suit: int, all_or_none: bool = False
) -> list[list[int]]:
    """The cards that fit, in their groups. `all_or_none` may give up once one card cannot fit."""
    plain = sorted(card for card in hand if card != wild)
    wilds = len(hand) - len(plain)
    if role < RIVER_RAT:
        fitting = [card for card in plain if (card < 24 if role else card >= 20)]
        if same_suit:
            by_suit = [[card for card in fitting if card & 3 == suit] for suit in range(4)]
            fitting = max(by_suit, key=lambda cards: worth(cards, wild))
        return [fitting + [wild] * wilds]
    if role == RIVER_RAT:
        groups = _runs(plain, wild, wilds, same_suit, all_or_none)
    else:
        groups = _sets(plain, wild, wilds, same_suit)
    spare = [wild] * (wilds - sum(groups, []).count(wild))
    if groups and spare:
        if role == RIVER_RAT and len(groups[0]) + len(spare) > 12:
            groups.append(groups[0][6:])
            groups[0] = groups[0][:6]
        groups[0] += spare
    elif len(spare) >= (3 if role == RIVER_RAT else 2):
        groups.append(spare)
    return groups


def _sets(plain: list[int], wild: int, wilds: int, same_suit: int) -> list[list[int]]:
    groups = []
    shift = 0 if same_suit else 2
    while plain:  # from the top, so that wilds rescue the dearest single cards
        group = [plain.pop()]
        while plain and plain[-1] >> shift == group[0] >> shift:
            group.append(plain.pop())
        if len(group) == 1 and wilds:
            wilds -= 1
            group.append(wild)
        if len(group) > 1:
            groups.append(group)
    groups.reverse()
    return groups


def _runs(
    plain: list[int], wild: int, wilds: int, same_suit: int, all_or_none: bool
) -> list[list[int]]:
    slots = [(card >> 2) + (_SUIT_SLOTS * (card & 3) if same_suit else 0) for card in plain]
    counts = bytearray(_SUIT_SLOTS * (4 if same_suit else 1) + 2)
    for slot in slots:
        counts[slot] += 1
    groups: list[list[int]] = []
    growing: list[list[int]] = []
    for slot, width in enumerate(_sweep(counts, wilds, all_or_none)):
        # The youngest runs are the short ones that must go on, and they are at the front.
        growing = growing[:width]
        while len(growing) < width:
            growing.insert(0, [])
            groups.append(growing[0])
        for run in growing:
            if slot in slots:
                run.append(plain.pop(slots.index(slot)))
                slots.remove(slot)
            else:
                run.append(wild)
    return groups


def _sweep(counts: bytearray, wilds: int, all_or_none: bool) -> list[int]:
    """How many runs pass through each slot in the best arrangement.

    A state is (runs of one card, of two, of three or more, wilds left), four bits each. It maps
    to (points, the state before, width), with the last two in the low 16 bits.
    """
    states = [wilds]
    layers = [[0]]
    for slot in range(len(counts) - 2):
        rank = slot % _SUIT_SLOTS
        held = counts[slot]
        reached: dict[int, int] = {}
        for index, state in enumerate(states):
            ones, twos, longs, left = state >> 12, state >> 8 & 15, state >> 4 & 15, state & 15
            short = ones + twos
            points = layers[-1][index] >> 16
            least = max(short, held if all_or_none else min(held, short + longs))
            for width in range(least, held + left + 1 if rank < 12 else 1):
                carried = min(longs, width - short)
                new = width - short - carried
                spare = left - max(width - held, 0)
                needed = max(new + ones - counts[slot + 1], 0) + max(new - counts[slot + 2], 0)
                if new and rank > 9 or needed > spare:
                    break
                gain = min(width, held) * (1 if rank < 6 else 2)
                after = new << 12 | ones << 8 | twos + carried << 4 | spare
                entry = points + gain << 16 | index << 4 | width
                if entry > reached.get(after, -1):
                    reached[after] = entry
        if not reached:
            return []
        states = sorted(reached)  # dictionaries keep no order on a board
        layers.append(list(map(reached.pop, states)))  # a comprehension would need more stack
    widths = []
    entry = max(layers.pop())
    while layers:
        widths.append(entry & 15)
        entry = layers.pop()[entry >> 4 & 4095]
    widths.reverse()
    return widths
