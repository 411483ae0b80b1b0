"""A file that stands in for `microcontroller.nvm`, on a computer that has none."""

import os


class FileMemory:
    def __init__(self, path: str) -> None:
        self.path = path

    def __getitem__(self, part: slice) -> bytes:
        try:
            with open(self.path, "rb") as file:
                return (file.read(256) + b"\xff" * 256)[part]
        except OSError:
            return (b"\xff" * 256)[part]

    def __setitem__(self, part: slice, data: bytes) -> None:
        with open(self.path + ".new", "wb") as file:
            file.write(data)
        os.rename(self.path + ".new", self.path)
