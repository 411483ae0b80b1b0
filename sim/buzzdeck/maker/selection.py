"""Which of the device's source files a board can use."""

from pathlib import Path

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.maker.libraries import library_files
from buzzdeck.maker.profiles import Board
from buzzdeck.packs.in_use import overlay_in_use
from engine.catalog import BUILT_IN, mode_rows
from handheld.boot.profile import resolve

# CircuitPython runs these by name, and only as source.
ENTRY_POINTS = ("boot.py", "code.py", "safemode.py")
LIBRARY = "lib/adafruit_"
_DRIVERS = "lib/handheld/drivers/"
_FOR_PHONES = "lib/handheld/link/extra/resuming.py"
_FOR_PATIENT_GAMES = ("lib/handheld/link/host/patient.py", "lib/handheld/pages/buzzer.py")
_FOR_ADDED_GAMES = (
    "lib/handheld/boot/shelf.py",
    "lib/handheld/link/added.py",
    "lib/handheld/link/host/listing.py",
)


def source_files() -> dict[str, Path]:
    """Our modules, the packs' and Adafruit's, by the path of their .py on the drive."""
    ours = {path.relative_to(DRIVE).as_posix(): path for path in device_files()}
    packed = {n: path for n, path in overlay_in_use().items() if not n.startswith("buzzdeck/")}
    return ours | packed | library_files()


def files_for(
    board: Board, every: dict[str, Path] | None = None, as_source: bool = False
) -> dict[str, Path]:
    """Whatever its settings may come to ask for is there. Source may be given a mode later."""
    every = every or source_files()
    unused = {f"{_DRIVERS}{name}.py" for name, used in _drivers(board).items() if not used}
    unused.add(_FOR_PHONES)
    if board.install != "serial":  # only a board with no USB drive starts Bluetooth
        unused.add("boot.py")
    if not as_source and len(mode_rows()) == BUILT_IN:
        unused.update(_FOR_ADDED_GAMES)
    if not as_source and not _may_have_a_patient_game(every):
        unused.update(_FOR_PATIENT_GAMES)
    profile = (f"boards/{board.id}.py", "boards/__init__.py")
    return {
        name: path
        for name, path in every.items()
        if name not in unused and (name in profile or not name.startswith("boards/"))
    }


def _may_have_a_patient_game(files: dict[str, Path]) -> bool:
    """From the text, as a pack that a drive keeps is never run here."""
    modes = [path for name, path in files.items() if name.startswith("engine/modes/")]
    return any(b"PATIENT" in path.read_bytes() for path in modes)


def _drivers(board: Board) -> dict[str, bool]:
    """Whether start-up could choose each, for those where that is known."""
    reader, profile = board.battery_reader, resolve(board.id, {})
    used = {
        "interfaces": False,
        "battery": bool(reader),
        "gauge": reader == "gauge",
        "divider": reader == "pico",
        "gated": reader == "heltec",
        "halved": reader == "halved",
        "amplified": bool(profile["piezo_enable"]),
        "latched": bool(profile["power_hold"]),
    }
    if board.modules is None:
        return used
    has, pico = board.modules.__contains__, board.chip.startswith("RP2")
    return used | {
        "builtin_panel": board.has_display,
        "keys": has("supervisor"),
        "chip": has("supervisor"),
        "sleep": has("supervisor"),
        "bridge": has("supervisor"),
        "polled": not has("supervisor"),
        "journal": has("nvm") and pico,
        "nvm": has("nvm") and not pico,
        "disk": not has("nvm"),
        "radio": has("espnow"),
        "udp": "udp" in board.links,
        "piezo": has("pwmio"),
    }
