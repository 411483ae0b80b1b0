"""Saves in an nvm that is rewritten whole by any write, such as an ESP32's.

An ESP32 takes 8 KiB of heap in one piece for each read and write. A heap that has been in use
for a while has no such piece, so one is kept from the start, and let go just for the write.
"""

import gc

from engine import const
from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable
    from typing import Any

_PIECE = const(8192)
_MARGIN = const(128)  # for small things that land at its start while it is let go


class NvmStorage:
    """The byte between an entry and its shelf is safemode.py's count of restarts."""

    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm
        self.restarts = 0
        self.piece: bytearray | None = None

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        data = bytes(self.nvm[0 : 2 * ENTRY_SIZE])
        self.restarts = data[ENTRY_SIZE] % 255
        self._keep_piece()
        return data

    def _keep_piece(self) -> None:
        gc.collect()
        for size in range(_PIECE + _MARGIN, _PIECE - 1, -16):
            try:
                self.piece = bytearray(size)
                return
            except MemoryError:
                pass  # with none, the next write takes its chance

    def write(self, entry: bytearray) -> None:
        data = entry + b"\0"  # which clears the count, as the first byte of a shelf does
        self.piece = None
        gc.collect()
        try:
            self.nvm[0 : len(data)] = data
            self.restarts = 0
        finally:
            self._keep_piece()

    def tidy(self, entry: bytearray) -> None:
        if self.restarts:  # it has got as far as a match, so the fault is not one of every boot
            self.write(entry)
