"""Saves in an nvm that is rewritten whole by any write, such as an ESP32's.

An ESP32 takes 8 KiB of heap in one piece for each read and write.
"""

import gc

from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable
    from typing import Any


class NvmStorage:
    """The byte after the entry is safemode.py's count of restarts."""

    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm
        self.restarts = 0

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        data = bytes(self.nvm[0 : ENTRY_SIZE + 1])
        self.restarts = data[-1] % 255
        return data[:-1]

    def write(self, entry: bytearray) -> None:
        gc.collect()
        self.nvm[0 : ENTRY_SIZE + 1] = entry + b"\0"
        self.restarts = 0

    def tidy(self, entry: bytearray) -> None:
        if self.restarts:  # it has got as far as a match, so the fault is not one of every boot
            self.write(entry)
