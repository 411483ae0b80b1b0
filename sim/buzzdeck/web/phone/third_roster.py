"""Reads a roster of protocol 3, which a browser may have kept."""

from engine import const
from engine.catalog import BUILT_IN, MOST_MODES, PACKED, mode_rows
from handheld.link.packet import Roster, print_at

THIRD_SIZE = const(221)
# It had two bytes for every mode's fingerprint, and later two more for that of the match.
_PRINTS_AT = const(122)
_PRINTS_END = const(154)
_RULES_AT = const(160)


def from_third(state: bytes, prints: bytes) -> Roster:
    """A draft. Raises ValueError. `prints` are today's."""
    if len(state) != THIRD_SIZE:
        raise ValueError("not a roster")
    listed = widened(state[_PRINTS_AT:_PRINTS_END], prints)
    rest = state[_PRINTS_END:_RULES_AT] + state[_RULES_AT + 2 :]
    return Roster(bytearray(state[:_PRINTS_AT] + listed + rest))


def widened(old: bytes, prints: bytes) -> bytes:
    """There were no packs then. A mode that was added by hand has kept its row."""
    listed = old[: 2 * BUILT_IN]
    for row in range(BUILT_IN, MOST_MODES):
        kept = old[2 * row : 2 * row + 2]
        by_hand = any(kept) and row < len(mode_rows()) - PACKED
        listed += bytes(print_at(prints, row)) if by_hand else kept + b"\0"
    return listed
