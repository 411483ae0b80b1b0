"""Saves in a Pico's nvm, which is erased only if the bytes to be written are not all blank.

So each save goes after the last, and a power cut can spoil only the new one. A shelf, which
seldom changes, is written only if the journal does not hold it yet.
"""

import gc

from engine import const
from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable
    from typing import Any

_LEAST_PIECE = const(256)
_SPARE = const(6)  # more entries than are written between two matches


def _room_for(entry: bytearray) -> int:
    return ENTRY_SIZE if len(entry) == ENTRY_SIZE else 2 * ENTRY_SIZE


class JournalStorage:
    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm
        self.end = 0

    def _block(self, start: int, size: int = ENTRY_SIZE) -> bytes:
        return bytes(self.nvm[start : start + size])

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        used = []
        for start in range(0, len(self.nvm), ENTRY_SIZE):
            if min(self._block(start)) < 255:
                used.append(start)
                self.end = start + ENTRY_SIZE
        for start in reversed(used):
            for shelf in used:  # the entry's checksum tells which is its own, if it has one
                entry = self._block(start) + self._block(shelf)
                if is_whole(entry):
                    return entry
        return self._block(0, 2 * ENTRY_SIZE)

    def write(self, entry: bytearray) -> None:
        start, shelf, new = self.end, entry[ENTRY_SIZE:], entry
        for earlier in range(0, start if shelf else 0, ENTRY_SIZE):
            if shelf == self._block(earlier, len(shelf)):
                new = entry[:ENTRY_SIZE]
        if start + len(new) > len(self.nvm):
            self._start_again(entry)
        else:
            self.end += _room_for(new)
            self.nvm[start : start + len(new)] = new

    def tidy(self, entry: bytearray) -> None:
        if self.end + _SPARE * ENTRY_SIZE > len(self.nvm):
            self._start_again(entry)

    def _start_again(self, entry: bytearray) -> None:
        """In one write if the heap has room. Else the newest of the old entries goes last."""
        gc.collect()
        size, blank = len(self.nvm), b"\xff" * _LEAST_PIECE
        while True:
            try:
                piece = bytearray(size)
                break
            except MemoryError:
                if size <= _LEAST_PIECE:
                    raise
                size //= 2
        for start in range(0, len(self.nvm), size):
            for at in range(0, size, _LEAST_PIECE):
                piece[at : at + _LEAST_PIECE] = blank
            part = entry[start : start + size]
            piece[: len(part)] = part
            self.nvm[start : start + size] = piece
        self.end = _room_for(entry)
