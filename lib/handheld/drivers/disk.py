"""Saves in a file, on a computer that has no `microcontroller.nvm`."""

import os

from handheld.saved import ENTRY_SIZE

if False:  # for annotations only
    from collections.abc import Callable


class FileStorage:
    def __init__(self, path: str) -> None:
        self.path = path

    def read(self, is_whole: "Callable[[bytes], bool]") -> bytes:
        try:
            with open(self.path, "rb") as file:
                data = file.read(2 * ENTRY_SIZE)
        except OSError:
            data = b""
        return data + b"\xff" * (ENTRY_SIZE - len(data))

    def write(self, entry: bytearray) -> None:
        """The old file stays until the new one is whole on the disk."""
        with open(self.path + ".new", "wb") as file:
            file.write(entry)
            file.flush()
            os.fsync(file.fileno())
        os.rename(self.path + ".new", self.path)

    def tidy(self, entry: bytearray) -> None:
        pass
