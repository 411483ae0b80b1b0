"""`buzzdeck flash`, for one board."""

from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.maker.bundle import make_bundle
from buzzdeck.maker.firmware import read_firmware
from buzzdeck.maker.install import install
from buzzdeck.maker.plan import Plan
from buzzdeck.maker.profiles import Board, board_for
from buzzdeck.maker.settings_check import MOST_BYTES, settings_faults
from buzzdeck.maker.uf2 import Uf2
from buzzdeck.maker.volume import Volume

_SHORT_OF_MEMORY = ("seeed_xiao_esp32c3",)
_FITS_ONLY_WELDED = ("raspberry_pi_pico_w", "heltec_esp32s3_wifi_lora_v3")


def flash(
    volume: Volume,
    source: bool = False,
    own_compiler: Path | None = None,
    settings_file: Path | None = None,
    welded: bool = True,
) -> list[str]:
    """Install on the board behind `volume`, and return the lines to tell the maker."""
    firmware = read_firmware(volume)
    if obstacle := firmware.obstacle():
        raise UsageError(f"{volume.name}: {'; '.join(obstacle)}")
    firmware.require_our_files(volume.name, source)
    board = board_for(firmware.board_id)
    settings = _checked_settings(board, settings_file) if settings_file else None
    bundle = make_bundle(board, source, own_compiler, welded)
    plan = install(volume, bundle, settings, progress=True)

    outcome = "installed and verified" if plan.writes else "already up to date"
    lines = [f"{volume.name}: {board.title}, CircuitPython {firmware.version}: {outcome}."]
    lines += describe(plan)
    if board.id in _SHORT_OF_MEMORY:
        lines.append("  This board may run out of memory in a game: see docs/figures.md.")
    elif board.id in _FITS_ONLY_WELDED and (source or not welded):
        flag = "--source" if source else "--no-weld"
        lines.append(f"  With {flag}, this board may run out of memory in a game.")
    if not board.has_profile:
        lines.append("  This board has no profile, so its pins come from settings.toml.")
    if firmware.boot_error and "boot.py" not in plan.backups:
        lines.append(f"  Your boot.py failed at the last start, with {firmware.boot_error}")
    faults = settings_faults(board, volume.read("settings.toml"))
    return lines + [f"  settings.toml: {fault}" for fault in faults]


def check_before_firmware(uf2: Uf2, source: bool, settings_file: Path | None) -> None:
    """What `flash` would refuse only once the board had been changed."""
    uf2.firmware.require_our_files(str(uf2.path), source)
    if settings_file:
        _checked_settings(uf2.board or board_for("this board"), settings_file)


def _checked_settings(board: Board, path: Path) -> bytes:
    data = read_named("--settings", path, MOST_BYTES)
    if faults := settings_faults(board, data):
        raise UsageError(f"{path}: {' '.join(faults)}")
    if b"BUZZDECK" not in data.upper() and b"CIRCUITPY" not in data:
        raise UsageError(f"--settings {path} holds no BUZZDECK_ or CIRCUITPY_ setting")
    return data


def describe(plan: Plan) -> list[str]:
    """What happened to files that were there before."""
    lines = [f"  Your {path} is now {backup}." for path, backup in plan.backups.items()]
    if plan.removals:
        lines.append(f"  Stale files removed: {len(plan.removals)}.")
    return lines
