"""Counts the test VM's instructions for a packet, a tap and a new screen. No clock is read."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import memory

from buzzdeck.players import fingers
from buzzdeck.players.hands import TAP_MS
from buzzdeck.vm import machine
from buzzdeck.vm.tape import taped_table

_IDLE_MS = 3000
_TAPS = 2


def costs(drive: Path) -> dict[str, int]:
    """In thousands of instructions. Each is the difference between two playbacks of one tape."""
    organiser, tape = taped_table(8, taped=1)
    unit, clock = tape.unit, organiser.rig.clock
    packets: list[int] = []
    organiser.rig.medium.listeners.append(lambda sender, data: packets.append(sender))
    spans: dict[str, int] = {}

    def span(name: str, action: Callable[[], int]) -> None:
        tape.mark()
        spans[name] = action()
        tape.mark()

    def taps() -> int:
        for _ in range(_TAPS):
            fingers.hold(unit, ms=TAP_MS)
        return _TAPS

    def listen() -> int:
        packets.clear()
        clock.advance(_IDLE_MS)
        return len(packets) - packets.count(unit.index)

    span("a tap", taps)
    for row in ("How to play", "Tower"):
        fingers.choose(unit, row)
    span("a new screen", taps)
    fingers.hold(unit)
    fingers.choose(unit, "Back")
    organiser.gather()
    clock.advance(3000)
    span("a packet", listen)
    tape.save(drive)
    # With room enough that it never has to collect, as a board's cost for that is not the VM's.
    totals = [
        machine.instructions(drive, memory.app_script(marks), 16 << 20)
        for marks in range(1, 2 * len(spans) + 1)
    ]
    ends = zip(totals[::2], totals[1::2])
    return {name: (end - start) // spans[name] // 1000 for name, (start, end) in zip(spans, ends)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name, cost in costs(machine.make_drive(Path(folder))).items():
            print(f"{name}: {cost:,} thousand instructions")
