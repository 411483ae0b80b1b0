"""The names that a board keeps for good, once it has been through every game and page."""

import re
from pathlib import Path

from buzzdeck.vm import machine
from buzzdeck.vm.tape import taped_table

REPORT = "import micropython;micropython.qstr_info()"
# The stand-ins lack their modules.
_SKIPPED = [f"handheld.{name}" for name in ("boot.notice", "boot.spare", "drivers.piezo")]


def modules_on(drive: Path, pattern: str) -> list[str]:
    paths = [path.relative_to(drive).with_suffix("") for path in sorted(drive.glob(pattern))]
    return [".".join(path.parts).removeprefix("lib.") for path in paths]


def reported(output: str) -> tuple[int, int]:
    """How many there were when REPORT ran, and their bytes."""
    if not (found := re.search(r"n_qstr=(\d+).*n_total_bytes=(\d+)", output)):
        raise RuntimeError(output)
    return int(found[1]), int(found[2])


def all_names(drive: Path, heap_bytes: int = 512 << 10) -> tuple[int, int]:
    """How many there are once every module of ours has been loaded, and their bytes."""
    taped_table(1)[1].save(drive)
    every = modules_on(drive, "engine/**/*.mpy") + modules_on(drive, "lib/handheld/**/*.mpy")
    script = f"[__import__(n) for n in '{' '.join(n for n in every if n not in _SKIPPED)}'.split()]"
    boot = "import playback,gc,micropython;playback.main()"
    return reported(machine.run(drive, f"{boot};{script};{REPORT}", heap_bytes).output)
