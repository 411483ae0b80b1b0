"""`supervisor`, `microcontroller`, `os`, `time` and the like, and the drive's files."""

import functools
import io
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from buzzdeck.hardware.fakes.power import Watchdog
from buzzdeck.hardware.processor import COLLECT_MS

if TYPE_CHECKING:
    from buzzdeck.hardware.unit import Unit

_SAVE_FILE = "buzzdeck.nvm"


class Restart(BaseException):
    """The code asked for a soft reload or a reset."""

    def __init__(self, soft: bool) -> None:
        self.soft = soft


class _Runtime:
    def __init__(self, unit: "Unit") -> None:
        self._usb, self.safe_mode_reason = unit.usb, unit.safe_mode_reason
        self.ble_workflow, self.run_reason = True, "STARTUP"

    @property
    def usb_connected(self) -> bool:
        return self._usb.plugged

    @property
    def serial_bytes_available(self) -> int:
        return self._usb.waiting()


@functools.cache
def _on_drive(drive: Path, path: str) -> bytes | None:
    """Only the engine's files are read from it. A checkout's own settings must not leak in."""
    file = drive / path
    return file.read_bytes() if path.startswith("engine/") and file.is_file() else None


def _keep(unit: "Unit", path: str, data: bytes) -> None:
    if path == _SAVE_FILE:
        unit.storage.load(data)
    else:
        unit.files[path] = data


def opener(unit: "Unit") -> Callable[[str, str], io.BytesIO]:
    def open_file(path: str, mode: str) -> io.BytesIO:
        storage: Any = unit.storage
        if "w" not in mode:
            laid = unit.overlay.get(path)
            data = unit.files.get(path, laid.read_bytes() if laid else _on_drive(unit.drive, path))
            data = bytes(storage.data) or None if path == _SAVE_FILE else data
            if data is None:
                raise OSError(2, "No such file/directory")
            return io.BytesIO(data)
        if not unit.is_computer:
            raise OSError(30, "Read-only filesystem")

        class Written(io.BytesIO):
            def write(self, data: Any) -> int:
                storage.write_new(bytes(data), functools.partial(_keep, unit, path))
                return len(data)

            def fileno(self) -> int:
                return 3

        return Written()

    return open_file


def modules(unit: "Unit") -> dict[str, Any]:
    processor = unit.processor

    def restart(soft: bool) -> None:
        raise Restart(soft)

    chip = SimpleNamespace(reset=lambda: restart(False))
    time = SimpleNamespace(sleep=lambda seconds: processor.wait(1000 * seconds))
    time.time = lambda: int(unit.time() / 1000)
    if unit.is_computer:
        time.monotonic_ns = lambda: unit.ticks_at(unit.time()) * 1_000_000
    else:
        chip.cpu, chip.nvm = SimpleNamespace(uid=bytearray(unit.uid)), unit.storage
        chip.cpu.reset_reason, chip.watchdog = unit.reset_reason, Watchdog(unit)
        chip.ResetReason = SimpleNamespace(WATCHDOG="WATCHDOG")
    return {
        "supervisor": SimpleNamespace(
            ticks_ms=lambda: unit.ticks_at(unit.time()),
            reload=lambda: restart(True),
            runtime=_Runtime(unit),
            RunReason=SimpleNamespace(STARTUP="STARTUP"),
            SafeModeReason=SimpleNamespace(
                BROWNOUT="BROWNOUT", HARD_FAULT="HARD_FAULT", WATCHDOG="WATCHDOG"
            ),
        ),
        "microcontroller": chip,
        "micropython": SimpleNamespace(const=lambda value: value),
        "io": SimpleNamespace(BytesIO=io.BytesIO, StringIO=io.StringIO),
        "gc": SimpleNamespace(
            collect=lambda: processor.work(COLLECT_MS), enable=lambda: None, disable=lambda: None
        ),
        "time": time,
        "os": SimpleNamespace(
            urandom=unit.entropy.randbytes,
            rename=lambda old, new: _keep(unit, new, unit.files.pop(old)),
            fsync=lambda number: None,
            execv=lambda *_: restart(False),
        ),
        "traceback": SimpleNamespace(
            print_exception=lambda error: unit.console.extend(traceback.format_exception(error))
        ),
    }
