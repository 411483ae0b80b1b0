"""Seeded random numbers that stay below 2**30, so a board never allocates for them."""

from engine import const

# Multiply-with-carry in base 2**15. The modulus is a safe prime, so the period is about 2**29.
_MULTIPLIER = const(32760)
_MODULUS = const(_MULTIPLIER * 32768 - 1)


def advance(number: int) -> int:
    return _MULTIPLIER * (number & 32767) + (number >> 15)


def mix(seed: int) -> int:
    """A starting number for `advance` that shares no pattern with those of nearby seeds."""
    for _ in range(5):
        seed = advance(seed % (_MODULUS - 1) + 1)
        seed ^= seed >> 13
    return seed % (_MODULUS - 1) + 1


def shuffle(items: list, number: int) -> int:
    """Shuffle in place, and return the generator's next number."""
    for last in range(len(items) - 1, 0, -1):
        number = _MULTIPLIER * (number & 32767) + (number >> 15)  # advance, without the call
        pick = number % (last + 1)
        items[last], items[pick] = items[pick], items[last]
    return number
