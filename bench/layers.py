"""What each layer of the bundle takes on the test VM, as it is loaded on top of those below it."""

import re
from pathlib import Path

from buzzdeck.vm import machine
from buzzdeck.vm.names import modules_on
from buzzdeck.vm.tape import taped_table
from engine.catalog import mode_rows

_ROOMY = 512 * 1024
_ENGINE = ["engine.game"]
# The link takes its named fields from the file that has the saved data.
_LINK = [f"handheld.{name}" for name in ("link.node", "link.host.host", "link.host.referee")]
_APP = [f"handheld.{name}" for name in ("saved", "light", "drivers.radio", "app")]
_MATCH_PAGES = [f"handheld.pages.{name}" for name in ("play", "race", "turn")]
_REPORT = "gc.collect();print('live',gc.mem_alloc());micropython.qstr_info()"


def _reports(drive: Path, *stages: list[str]) -> list[tuple[int, ...]]:
    """After each stage's imports: the live bytes, the number of names, and their bytes."""
    steps = [f"[__import__(n) for n in '{' '.join(stage)}'.split()];{_REPORT}" for stage in stages]
    run = machine.run(drive, ";".join(["import playback,gc,micropython", *steps]), _ROOMY)
    found = re.findall(r"live (\d+)\n.*n_qstr=(\d+).*n_total_bytes=(\d+)", run.output)
    if len(found) < len(stages):
        raise RuntimeError(run.output)
    return [tuple(map(int, each)) for each in found]


def _added(drive: Path, below: list[str], modules: list[str]) -> int:
    (live, _, names), (live_after, _, names_after) = _reports(drive, below, modules)
    return live_after - live - (names_after - names)


def heaviest(drive: Path) -> dict[str, tuple[int, str]]:
    """Each layer's bytes, without its names, and what is loaded then."""
    taped_table(1)[1].save(drive)
    core = _ENGINE + _APP + _LINK
    rules = {row[0]: "engine.modes." + row[0].replace("-", "_") for row in mode_rows()}
    screens = {row[0]: "handheld.screens." + row[3] for row in mode_rows()}
    pages = {name.rpartition(".")[2]: [name] for name in modules_on(drive, "lib/handheld/pages/*")}
    pages["play"] = _MATCH_PAGES
    return {
        "engine": max((_added(drive, [], [*_ENGINE, rules[mode]]), mode) for mode in rules),
        "link": (_added(drive, _ENGINE + _APP[:1], _LINK), "hosting a race"),
        "app": (_added(drive, _ENGINE, _APP), "with its drivers"),
        "pages": max((_added(drive, core, modules), page) for page, modules in pages.items()),
        "a screen": max((_added(drive, [*core, rules[m]], [screens[m]]), m) for m in rules),
    }
