"""Sprites as a board keeps them."""

from collections.abc import Iterable, Sequence

SIDE = 11  # of a picture's sprite
EASY_COUNT, FULL_COUNT = 31, 57  # pictures, for cards of six and of eight

Sprite = tuple[str, ...]  # rows, with `#` for lit and `.` for dark


def packed(width: int, height: int, sprites: Iterable[Sequence[str]]) -> bytes:
    """The size, then each sprite as pages of column bytes, with bit 0 at the top."""
    sheet = bytearray((width, height))
    for rows in sprites:
        for top in range(0, height, 8):
            page = rows[top : top + 8]
            for x in range(width):
                sheet.append(sum(1 << bit for bit, row in enumerate(page) if row[x] == "#"))
    return bytes(sheet)


def count_fault(count: int) -> str:
    """What to do about having this many pictures; nothing, if they make a deck."""
    if count in (EASY_COUNT, FULL_COUNT):
        return ""
    if count < EASY_COUNT:
        advice = f"add {EASY_COUNT - count}"
    elif count < FULL_COUNT:
        advice = f"remove {count - EASY_COUNT} or add {FULL_COUNT - count}"
    else:
        advice = f"remove {count - FULL_COUNT}"
    have = f"{count} picture{'s' * (count != 1)}"
    return f"{have}, and a deck takes {EASY_COUNT} or {FULL_COUNT}: {advice}"
