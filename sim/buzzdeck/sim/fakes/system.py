"""`supervisor`, `microcontroller`, `os`, `time` and the drive's files."""

import io
import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from buzzdeck.sim.unit import Unit


class Restart(BaseException):
    """The code asked for a soft reload or a reset."""

    def __init__(self, soft: bool) -> None:
        self.soft = soft


class PowerCut(BaseException):
    pass


class Nvm:
    """Flash that is erased before it is written. `cut_after` bytes, the power fails."""

    def __init__(self, data: bytes = b"", changed: Callable[[bytes], Any] | None = None) -> None:
        self.data = bytearray(data[:4096].ljust(4096, b"\xff"))
        self.changed = changed
        self.cut_after: int | None = None
        self.writes = 0

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, part: slice) -> bytearray:
        return self.data[part]

    def __setitem__(self, part: slice, data: bytes) -> None:
        if len(self.data[part]) != len(data):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        self.data[part] = data
        if self.cut_after is not None:
            self.data[self.cut_after :] = b"\xff" * (len(self.data) - self.cut_after)
            self.cut_after = None
            raise PowerCut
        if self.changed:
            self.changed(bytes(self.data))


def opener(unit: "Unit") -> Callable[[str, str], io.BytesIO]:
    class Written(io.BytesIO):
        path = ""

        def close(self) -> None:
            unit.files[self.path] = self.getvalue()

    def open_file(path: str, mode: str) -> io.BytesIO:
        if "w" in mode:
            if not unit.is_computer:
                raise OSError(30, "Read-only filesystem")
            file = Written()
            file.path = path
            return file
        if path not in unit.files:
            raise OSError(2, "No such file/directory")
        return io.BytesIO(unit.files[path])

    return open_file


def modules(unit: "Unit") -> dict[str, Any]:
    def sleep(seconds: float) -> None:
        unit.spent += seconds * 1000

    def restart(soft: bool) -> None:
        raise Restart(soft)

    def rename(old: str, new: str) -> None:
        unit.files[new] = unit.files.pop(old)

    chip = SimpleNamespace(reset=lambda: restart(False))
    clock = SimpleNamespace(sleep=sleep)
    if unit.is_computer:
        clock.monotonic_ns = lambda: unit.ticks_at(unit.time()) * 1_000_000
    else:
        chip.cpu, chip.nvm = SimpleNamespace(uid=bytearray(unit.uid)), unit.nvm
    return {
        "supervisor": SimpleNamespace(
            ticks_ms=lambda: unit.ticks_at(unit.world.now + unit.spent),
            reload=lambda: restart(True),
            runtime=SimpleNamespace(safe_mode_reason=unit.safe_mode_reason),
            SafeModeReason=SimpleNamespace(BROWNOUT="BROWNOUT", HARD_FAULT="HARD_FAULT"),
        ),
        "microcontroller": chip,
        "micropython": SimpleNamespace(const=lambda value: value),
        "gc": SimpleNamespace(collect=lambda: None),
        "time": clock,
        "os": SimpleNamespace(
            urandom=unit.entropy.randbytes, rename=rename, execv=lambda *_: restart(False)
        ),
        "traceback": SimpleNamespace(
            print_exception=lambda error: unit.console.extend(traceback.format_exception(error))
        ),
    }
