"""Runs a pack on a real MicroPython, and sets what it needs against each board's heap and drive."""

import tempfile
from pathlib import Path

from buzzdeck.check import heap_blame
from buzzdeck.check.fault import Fault
from buzzdeck.check.heap_boards import HEAPS, Heap
from buzzdeck.check.heap_need import (
    LARGEST_HEAP,
    Need,
    Stopped,
    Taped,
    need_of,
    ran_out,
    tape_a_match,
)
from buzzdeck.check.portability_calls import stack_faults
from buzzdeck.check.portability_vm import SourceDrive, is_the_vms_own_lack
from buzzdeck.errors import UsageError
from buzzdeck.maker.fat import DriveFull, drive_image
from buzzdeck.maker.profiles import known_boards
from buzzdeck.packs.blame import blame
from buzzdeck.packs.pack import Pack
from buzzdeck.players.fingers import Stuck
from buzzdeck.vm import machine
from buzzdeck.vm.stack import BOARD_BYTES

_NAMES_BEFORE_ANOTHER_TABLE = 1260


def measure(pack: Pack) -> tuple[list[Fault], list[str]]:
    """Its faults, and lines of figures. The pack must be in use, and play in the simulator."""
    try:
        return _measure(pack)
    except Exception as error:  # this is the first time that it meets a whole handheld
        if found := blame(error, [pack]):
            return [Fault(*found)], []
        if not isinstance(error, Stuck):
            raise
        words = " ".join(str(error).split())
        return [Fault(pack.folder / "rules.py", 1, f"a handheld could not play it: {words}")], []


def _measure(pack: Pack) -> tuple[list[Fault], list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        source = SourceDrive(pack, Path(folder, "source"))
        if faults := source.faults_in_rules():
            return faults, []
        taped = tape_a_match(pack.name)
        faults = stack_faults(pack, taped.stack_bytes, taped.deepest)
        try:
            drive = machine.make_drive(Path(folder, "welded"))
        except UsageError as error:
            return [Fault(pack.folder / "rules.py", 1, f"it cannot be bundled: {error}")], []
        files = _files_on(drive)
        try:
            need = need_of(drive, taped.tape)
        except Stopped as stop:
            if is_the_vms_own_lack(last := _last_line(str(stop))):
                return faults, [f"The heap could not be measured, as the test VM says {last}."]
            return faults + _stopped(source, str(stop), taped), []
        if "Traceback" in need.output and (crash := source.faults_in_playback(taped.tape)):
            return faults + crash, []
        small = [heap for heap in HEAPS if heap.runs_buzzdeck and _spare_kb(need, heap) < 0]
        full = _full_drives(files)
        if small or full:
            file, line, cause = heap_blame.culprit(source, need.starved)
            faults += [Fault(file, line, f"{_too_big(need, heap)}; {cause}") for heap in small]
            faults += [Fault(file, line, f"{words}; {cause}") for words in full]
    size = sum(map(len, files.values())) // 1024
    stack = f"Calls: {taped.stack_bytes:,} of a board's {BOARD_BYTES:,} bytes of stack."
    return faults, [*_table(need), f"{stack} Bundle: about {size} KiB."]


def _stopped(source: SourceDrive, output: str, taped: Taped) -> list[Fault]:
    if ran_out(output):
        file, line, cause = heap_blame.culprit(source, output)
        return [Fault(file, line, f"no board has the {LARGEST_HEAP >> 20} MB it needs; {cause}")]
    words = f"on MicroPython it stops with {_last_line(output)}"
    unplaced = Fault(source.pack.folder / "rules.py", 1, words)
    return source.faults_in_playback(taped.tape) or [unplaced]


def _last_line(output: str) -> str:
    return "".join(output.splitlines()[-1:]) or "no message"


def _files_on(drive: Path) -> dict[str, bytes]:
    paths = {path.relative_to(drive).as_posix(): path for path in drive.rglob("*")}
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}


def _full_drives(files: dict[str, bytes]) -> list[str]:
    """Of the boards whose drive's size is known. Their bundles differ from this by a few KiB."""
    found = []
    for board in (each for each in known_boards().values() if each.drive_kib):
        kib = board.drive_kib[1] - board.drive_kib[0]
        try:
            drive_image(files, kib << 10)
        except DriveFull:
            found.append(f"the bundle does not fit the {kib} KiB drive of a {board.title}")
    return found


def _needed_kb(need: Need, heap: Heap) -> int:
    return round(need.on_a_pico / 1000) + heap.extra_kb


def _spare_kb(need: Need, heap: Heap) -> int:
    return heap.free_kb - _needed_kb(need, heap)


def _too_big(need: Need, heap: Heap) -> str:
    sizes = f"about {_needed_kb(need, heap):,} kB of heap, and there is {heap.free_kb:,}"
    return f"too big for the {heap.boards}: it needs {sizes}"


def _table(need: Need) -> list[str]:
    lines = [
        f"Heap: {need.live / 1000:,.0f} kB stays in use on the test VM, as measured. "
        "What a board needs is estimated from that."
    ]
    if need.passing:
        lines.append(f"  For a moment it takes {need.passing / 1000:,.0f} kB more than is usual.")
    if need.names > _NAMES_BEFORE_ANOTHER_TABLE:
        lines.append(f"  That includes another table of names, as an evening loads {need.names:,}.")
    if "Traceback" in need.output:
        lines.append("  The VM left the simulator's match early, so later play is not counted.")
    lines.append(f"  {'Board':20} {'Needs, kB':>9} {'Has, kB':>8}")
    for heap in HEAPS:
        spare = _spare_kb(need, heap)
        verdict = "fits" if spare >= 0 else "too big" if heap.runs_buzzdeck else "no game fits"
        sizes = f"{_needed_kb(need, heap):9,} {heap.free_kb:8,}"
        lines.append(f"  {heap.boards:20} {sizes} {f'({heap.basis})':14} {verdict}")
    return lines
