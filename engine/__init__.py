"""Rules, decks and bots. No clock and no I/O."""


def const(value: int) -> int:
    """The board's compiler inlines names bound through const(); elsewhere it does nothing."""
    return value
