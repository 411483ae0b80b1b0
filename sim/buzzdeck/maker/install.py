"""Puts a bundle on a volume, in an order that survives a pulled cable."""

import errno
from pathlib import Path

from tqdm import tqdm

from buzzdeck.errors import UsageError
from buzzdeck.maker.bundle import Bundle
from buzzdeck.maker.manifest import MANIFEST, Installed, digest
from buzzdeck.maker.plan import PLACEHOLDER, SCRATCH, Plan, make_plan, packs_on
from buzzdeck.maker.volume import FolderVolume, Volume


def install(
    volume: Volume, bundle: Bundle, settings: bytes | None = None, progress: bool = False
) -> Plan:
    """Make the volume hold the bundle, and return what that took."""
    plan = make_plan(volume, bundle, settings)
    for path in plan.sidecars:
        volume.remove(path)
    if plan.record_in_scratch:
        volume.rename(SCRATCH, MANIFEST)
    if plan.journal:
        _replace(volume, MANIFEST, plan.journal.encode())
    for folder in plan.folders:
        volume.make_folder(folder)
    # code.py stops the old program before any module that it imports is moved.
    if "code.py" in plan.backups:
        volume.rename("code.py", plan.backups["code.py"])
    if plan.placeholder:
        _replace(volume, "code.py", PLACEHOLDER)
    for path, backup in plan.backups.items():
        if path != "code.py":
            volume.rename(path, backup)
    for path in plan.removals:
        volume.remove(path)
    for folder in plan.stale_folders:
        volume.remove_folder_if_empty(folder)
    total = sum(map(len, plan.writes.values()))
    quiet = not (progress and total)
    with tqdm(total=total, desc=volume.name, unit="B", unit_scale=True, disable=quiet) as bar:
        for path, data in plan.writes.items():
            _replace(volume, path, data)
            bar.update(len(data))
    volume.sync()
    return plan


def write_folder(folder: Path, bundle: Bundle, settings: bytes | None = None) -> Plan:
    """Write the bundle to a new or empty folder, or over an earlier bundle."""
    try:
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"--out {folder} is a file, not a folder")
        folder.mkdir(parents=True, exist_ok=True)
        names = {path.name for path in folder.glob("[!.]*")} - {SCRATCH}
        if "boot_out.txt" in names and MANIFEST not in names:
            raise UsageError(f"{folder} is a board's drive; use `buzzdeck flash --drive {folder}`")
        if names and MANIFEST not in names:
            raise UsageError(f"--out {folder} holds other files; name a new or empty folder")
        return install(FolderVolume(folder), bundle, settings)
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from None


def packs_in_folder(folder: Path) -> tuple[Installed, ...]:
    """Those of an earlier bundle there."""
    try:
        return packs_on(FolderVolume(folder))
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from None


def _replace(volume: Volume, path: str, data: bytes) -> None:
    """A file gets its real name only once it is whole and has been read back."""
    volume.write(SCRATCH, data)
    if volume.digest(SCRATCH) != digest(data):
        raise OSError(errno.EIO, f"{path} read back wrong, so the drive may be damaged")
    volume.rename(SCRATCH, path)
