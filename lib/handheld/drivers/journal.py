"""Saves in a Pico's nvm, which is erased only if the bytes to be written are not all blank.

So each save goes after the last, and a power cut can spoil only the new one.
"""

import gc

from engine import const
from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable
    from typing import Any

_LEAST_PIECE = const(256)
_SPARE = const(6)  # more entries than are written between two matches


class JournalStorage:
    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm
        self.end = 0
        self._room = len(nvm) // ENTRY_SIZE * ENTRY_SIZE

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        blank = b"\xff" * ENTRY_SIZE
        for start in range(self._room - ENTRY_SIZE, -1, -ENTRY_SIZE):
            entry = bytes(self.nvm[start : start + ENTRY_SIZE])
            if entry != blank:
                self.end = self.end or start + ENTRY_SIZE
                if is_whole(entry):
                    break
        return entry

    def write(self, entry: bytearray) -> None:
        if self.end == self._room:
            self._start_again(entry)
        else:
            self.end += ENTRY_SIZE
            self.nvm[self.end - ENTRY_SIZE : self.end] = entry

    def tidy(self, entry: bytearray) -> None:
        if self.end > self._room - _SPARE * ENTRY_SIZE:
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
        for start in range(0, size, _LEAST_PIECE):
            piece[start : start + _LEAST_PIECE] = blank
        piece[:ENTRY_SIZE] = entry
        for start in range(0, len(self.nvm), size):
            self.nvm[start : start + size] = piece
            piece[:_LEAST_PIECE] = blank
        self.end = ENTRY_SIZE
