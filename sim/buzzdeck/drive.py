"""Where the device code is: inside the installed package, or at the root of a checkout."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
DRIVE = _PACKAGE / "_drive" if (_PACKAGE / "_drive").is_dir() else _PACKAGE.parents[1]
DRIVE_ENTRIES = ("boot.py", "code.py", "safemode.py", "engine", "boards", "lib/handheld")


def device_files() -> list[Path]:
    """Every source file that goes on a board."""
    found: list[Path] = []
    for entry in DRIVE_ENTRIES:
        path = DRIVE / entry
        found += sorted(path.rglob("*.py")) if path.is_dir() else [path]
    return found


def make_importable() -> None:
    """Let host code import `engine`, `handheld` and `boards`.

    The drive goes last on the path, because its code.py would hide Python's own `code`.
    """
    for folder in (DRIVE, DRIVE / "lib"):
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
