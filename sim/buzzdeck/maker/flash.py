"""`buzzdeck flash`, for one board."""

from collections.abc import Sequence
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.maker.bundle import make_bundle
from buzzdeck.maker.cautions import memory_warning, unchecked
from buzzdeck.maker.firmware import read_firmware
from buzzdeck.maker.install import install
from buzzdeck.maker.kept_packs import with_packs
from buzzdeck.maker.plan import Plan, packs_on
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.settings_check import checked_settings, settings_faults
from buzzdeck.maker.uf2 import Uf2
from buzzdeck.maker.volume import Volume


def flash(
    volume: Volume,
    source: bool = False,
    own_compiler: Path | None = None,
    settings_file: Path | None = None,
    welded: bool = True,
    unwanted_packs: Sequence[str] = (),
) -> list[str]:
    """Install on the board behind `volume`, and return the lines to tell the maker."""
    firmware = read_firmware(volume)
    if obstacle := firmware.obstacle():
        raise UsageError(f"{volume.name}: {'; '.join(obstacle)}")
    firmware.require_our_files(volume.name, source)
    board = board_for(firmware.board_id)
    settings = checked_settings(board, settings_file) if settings_file else None
    bundle, about_packs = with_packs(
        lambda: make_bundle(board, source, own_compiler, welded), packs_on(volume), unwanted_packs
    )
    plan = install(volume, bundle, settings, progress=True)

    outcome = "installed and verified" if plan.writes else "already up to date"
    lines = [f"{volume.name}: {board.title}, CircuitPython {firmware.version}: {outcome}."]
    lines += [f"  {line}" for line in about_packs] + describe(plan)
    if not board.has_profile:
        lines.append("  This board has no profile, so its pins come from settings.toml.")
    cautions = memory_warning(board, firmware.machine, source, welded), unchecked(board)
    lines += [f"  {caution}" for caution in cautions if caution]
    if firmware.boot_error and "boot.py" not in plan.backups:
        lines.append(f"  Your boot.py failed at the last start, with {firmware.boot_error}")
    faults = settings_faults(board, volume.read("settings.toml"))
    return lines + [f"  settings.toml: {fault}" for fault in faults]


def check_before_firmware(uf2: Uf2, source: bool, settings_file: Path | None) -> None:
    """What `flash` would refuse only once the board had been changed."""
    uf2.firmware.require_our_files(str(uf2.path), source)
    if settings_file:
        checked_settings(uf2.board or board_for("this board"), settings_file)


def describe(plan: Plan) -> list[str]:
    """What happened to files that were there before."""
    lines = [f"  Your {path} is now {backup}." for path, backup in plan.backups.items()]
    if plan.removals:
        lines.append(f"  Stale files removed: {len(plan.removals)}.")
    return lines
