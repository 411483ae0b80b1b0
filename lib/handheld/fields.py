"""Named bytes whose offsets follow from their order, for packets and saved data."""

from engine.game import Field, Row

if False:  # for annotations only
    from engine.game import Holder


class Word(Field):
    """Two named bytes, big-endian."""

    def __get__(self, holder: "Holder", owner: object) -> int:
        state = holder.state
        return state[self.offset] << 8 | state[self.offset + 1]

    def __set__(self, holder: "Holder", value: int) -> None:
        state = holder.state
        state[self.offset] = value >> 8
        state[self.offset + 1] = value & 255


class Layout:
    """Hands out fields one after another. `size` is where the next would start."""

    def __init__(self, size: int = 0) -> None:
        self.size = size

    def byte(self) -> Field:
        self.size += 1
        return Field(self.size - 1)

    def word(self) -> Word:
        self.size += 2
        return Word(self.size - 2)

    def row(self, size: int = 8) -> Row:
        self.size += size
        return Row(self.size - size, size)


def word_at(row: "bytes | memoryview", index: int) -> int:
    return row[2 * index] << 8 | row[2 * index + 1]


def printable(name: "bytes | memoryview") -> str:
    """What the font can show of it."""
    return bytes([byte for byte in name if 31 < byte < 127]).decode()


def bits(mask: int) -> list[int]:
    """The numbers of the bits that are set, lowest first."""
    found = []
    number = 0
    while mask:
        if mask & 1:
            found.append(number)
        mask >>= 1
        number += 1
    return found


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def keep_best(row: memoryview, index: int, value: int, lowest: bool) -> bool:
    """In a row of words, where 0 is none yet. Returns whether the value is the new best."""
    best, value = word_at(row, index), min(value, 0xFFFF)
    better = value > 0 and (not best or (value < best if lowest else value > best))
    if better:
        row[2 * index : 2 * index + 2] = value.to_bytes(2, "big")
    return better
