"""What a handheld needs with one game: measured on the test VM, and estimated for a Pico.

The welded bundle plays back a simulated handheld that hosts seven bots. bench/heaps.py sets the
estimates for the twelve games beside what the Pico's firmware used.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from buzzdeck.vm import machine, names, stack
from buzzdeck.vm.tape import Tape, taped_table

PLAYBACK = f"import playback;playback.main();{names.REPORT}"
LARGEST_HEAP = 8 << 20
_USUAL_HEAP = 148 << 10  # in which each of the twelve plays
_USUAL_SLACK = 27_000  # what that leaves the heaviest of them, beyond its live bytes
_VM_OVERHEAD = 19_000  # fitted to the twelve: its stand-ins, and names that a firmware has built in
_WORKING_ROOM = 15_000  # which a board needs beyond what stays in use
_CLOSE_ENOUGH = 1.03
_LOOK_MS, _LOOKS, _LOOKS_AT_THE_END = 4000, 30, 3


class Stopped(Exception):
    """The VM's run, before anything could be measured. It holds the output."""


@dataclass(frozen=True)
class Taped:
    tape: Tape
    stack_bytes: int
    deepest: list[stack.Call]


@dataclass(frozen=True)
class Need:
    live: int  # the most that a collection left, with the names of a whole evening
    names: int
    passing: int  # what it takes for a moment, beyond what the twelve do
    output: str  # of the playback
    starved: str  # the output of the last playback that ran out of memory, if any did

    @property
    def in_use_on_a_pico(self) -> int:
        return self.live - _VM_OVERHEAD

    @property
    def on_a_pico(self) -> int:
        return self.in_use_on_a_pico + _WORKING_ROOM + self.passing


def tape_a_match(mode: str) -> Taped:
    """From boot to its ceremony, or for two minutes."""
    organiser, tape = taped_table(1)

    def play() -> None:
        organiser.start(mode, players=8, bots="sharp")
        organiser.autoplay(tape.unit)
        after_the_end = 0
        for _ in range(_LOOKS):
            tape.measure()
            organiser.rig.clock.advance(_LOOK_MS)
            after_the_end += organiser.rig.scribe.games[-1].over()
            if after_the_end == _LOOKS_AT_THE_END:
                break

    return Taped(tape, *stack.deepest(play))


def ran_out(output: str) -> bool:
    return "MemoryError" in output


def need_of(drive: Path, tape: Tape) -> Need:
    """`drive` is one from `machine.make_drive`."""

    def played(heap: int) -> str:
        return machine.run(drive, PLAYBACK, heap).output

    tape.save(drive)
    too_small, heap, starved = 0, _USUAL_HEAP, ""
    while ran_out(output := played(heap)) and heap < LARGEST_HEAP:
        too_small, heap, starved = heap, min(3 * heap, LARGEST_HEAP), output
    live = max(map(int, re.findall(r"^live (\d+)", output, re.MULTILINE)), default=0)
    if not live or ran_out(output):
        raise Stopped(output)

    passing = 0
    if too_small and ran_out(tight := played(too_small := live + _USUAL_SLACK)):
        enough, starved = heap, tight
        while enough > too_small * _CLOSE_ENOUGH:
            middle = round((enough * too_small) ** 0.5)
            too_small, enough = (middle, enough) if ran_out(played(middle)) else (too_small, middle)
        passing = max(enough - live - _USUAL_SLACK, 0)

    count, size = names.all_names(drive, heap + (512 << 10))
    kept = names.reported(output)[1] if "n_qstr" in output else size
    return Need(live + max(size - kept, 0), count, passing, output, starved)
