"""What a handheld keeps while it is off, written as each kind of chip writes it."""

from collections.abc import Callable
from typing import Any


class PowerCut(BaseException):
    pass


class Storage:
    """`data` is the saved bytes. `changed` is told of each write that finishes."""

    def __init__(self) -> None:
        self.changed: Callable[[bytes], Any] = lambda data: None
        self.writes = self.erases = 0
        self._cut_at: float | None = None
        self.load(b"")

    def load(self, data: bytes) -> None:
        self.data = bytearray(data)

    def cut_power(self, fraction: float) -> None:
        """Make the power fail this far into the next write."""
        self._cut_at = fraction

    def _begin_write(self) -> float | None:
        self.writes += 1
        cut_at, self._cut_at = self._cut_at, None
        return cut_at


class DiskFile(Storage):
    """A computer's. A file is cut short only while it is being written, and a rename is atomic."""

    def write_new(self, data: bytes, keep: Callable[[bytes], None]) -> None:
        cut_at = self._begin_write()
        keep(data if cut_at is None else data[: int(cut_at * len(data))])
        if cut_at is not None:
            raise PowerCut


class Nvm(Storage):
    """`microcontroller.nvm`."""

    SIZE: int
    BLANK: bytes

    def load(self, data: bytes) -> None:
        if len(data) > self.SIZE:
            raise ValueError(f"this board saves {self.SIZE} bytes, not {len(data)}")
        self.data = bytearray(data.ljust(self.SIZE, self.BLANK))

    def __len__(self) -> int:
        return self.SIZE

    def __getitem__(self, part: Any) -> Any:
        return self.data[part]

    def __setitem__(self, part: Any, data: Any) -> None:
        if isinstance(part, int):
            part, data = slice(part, part + 1), bytes([data])
        if len(self.data[part]) != len(data):
            raise ValueError("Slice and value different lengths.")
        cut_at = self._begin_write()
        self._write(part.start, bytes(data), cut_at)
        if cut_at is not None:
            raise PowerCut
        self.changed(bytes(self.data))

    def _write(self, start: int, data: bytes, cut_at: float | None) -> None:
        raise NotImplementedError


class PicoNvm(Nvm):
    """One flash sector. It is erased and written again, unless the bytes to write are blank."""

    SIZE, BLANK = 4096, b"\xff"

    def _write(self, start: int, data: bytes, cut_at: float | None) -> None:
        end = start + len(data)
        done = 1.0 if cut_at is None else cut_at
        if self.data[start:end].strip(self.BLANK):
            self.erases += 1
            start, data = 0, bytes(self.data[:start] + data + self.data[end:])
            done = max(8 * done - 7, 0)  # erasing takes seven eighths of the time
            self.load(b"")
        size = int(done * len(data))
        self.data[start : start + size] = data[:size]


class EspNvm(Nvm):
    """One record in the chip's key-value store, which is deleted before the new one is written.

    Each read and write takes 8 KiB of heap in one piece, which `starved` refuses.
    """

    SIZE, BLANK = 8192, b"\0"
    starved = False

    def _allocate(self) -> None:
        if self.starved:
            raise MemoryError("memory allocation failed, allocating 8192 bytes")

    def __getitem__(self, part: Any) -> Any:
        self._allocate()
        return super().__getitem__(part)

    def __setitem__(self, part: Any, data: Any) -> None:
        self._allocate()
        super().__setitem__(part, data)

    def _write(self, start: int, data: bytes, cut_at: float | None) -> None:
        self.erases += 1
        if cut_at is None or cut_at >= 1:
            self.data[start : start + len(data)] = data
        elif cut_at > 0:
            self.load(b"")
