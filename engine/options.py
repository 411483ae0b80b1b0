"""A match's options, as the three bytes that states, rosters and saves keep them in.

A fourth option is a switch. It shares the first one's byte, which must then be a switch too.
"""

from engine.game import REVISED_BIT

if False:  # for annotations only
    from engine.game import Game


def pack(values: list[int]) -> bytes:
    first, second, third, fourth = (values + [0] * 4)[:4]
    return bytes((first | fourth << 1, second, third))


def unpack(options: tuple, row: "bytes | bytearray | memoryview") -> list[int]:
    """Each option's value, or its default where the bytes hold none that it allows."""
    values = list(row[:3]) + [-1]
    if len(options) > 3 and values[0] < 4:
        values[3], values[0] = divmod(values[0], 2)
    return [value if value in each[2] else each[1] for each, value in zip(options, values)]


def row_of(game: "Game") -> bytearray:
    row = bytearray(game.option)
    if game.REVISED:
        row[2] &= ~REVISED_BIT
    return row
