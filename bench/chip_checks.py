"""What only the firmware can show: its heap through an evening, its watchdog and its sleep."""

import argparse
import contextlib
import re
from collections.abc import Callable
from pathlib import Path

from firmware.scenes import choose
from firmware.tables import Emulated, Failed

import buzzdeck  # noqa: F401  (makes the engine importable)
from engine.catalog import mode_rows

_REST = b"                    app.rest(wait)\n"
_PRINT_HEAP = (
    b"                    if app.now > said + 2000:\n"
    b"                        said = app.now\n"
    b"                        gc.collect()\n"
    b"                        print('heap', gc.mem_alloc(), gc.mem_free())\n"
)


def _pico(uf2: Path, edit: Callable[[bytes], bytes] = bytes) -> contextlib.closing[Emulated]:
    """With its code.py edited, at its title screen."""
    pico = Emulated(1, 1, uf2, Path("build/firmware/checks"), edit)
    pico.wait_for("hold: choose", [0])
    pico.advance(800)
    return contextlib.closing(pico)


def _after_resting(lines: bytes) -> Callable[[bytes], bytes]:
    def edit(code: bytes) -> bytes:
        if _REST not in code:
            raise Failed("code.py no longer rests where this expects")
        start = code.replace(b"    app = None\n    try", b"    app, said = None, 0\n    try")
        return b"import gc, time\n" + start.replace(_REST, _REST + lines)

    return edit


def _leave_the_match(pico: Emulated) -> None:
    glass = pico.glasses[0]
    for _ in range(40):
        if glass.says("Back to the game"):
            choose(pico, "Leave the match", "Really")
            choose(pico, "Leave;", "New table")
            return
        tapping = glass.says("tap: next") and not glass.says("hold: menu")
        pico.push([0], 80 if tapping else 1100 if glass.says("hold: menu") else 5500)
        pico.advance(400)
    raise Failed("the match's menu never came")


def heap(uf2: Path) -> None:
    """One Pico hosts the start of each game in turn, against seven bots."""
    with _pico(uf2, _after_resting(_PRINT_HEAP)) as pico:
        for number, (_, title, _, _) in enumerate(mode_rows()):
            choose(pico, "New table", "Party night")
            choose(pico, "Choose a game", "Which game?")
            choose(pico, title, "Players")
            if not number:
                choose(pico, "Players", "bots)")
                choose(pico, "8 (", "Start")
            choose(pico, "Start", "hold: menu")
            pico.advance(9000)
            used, free = re.findall(r"heap (\d+) (\d+)", pico.console[0])[-1]
            print(f"{title}: {int(used) // 1000} kB used, {int(free) // 1000} kB free", flush=True)
            _leave_the_match(pico)


def watchdog(uf2: Path) -> None:
    for name, deed in (("frozen", b"time.sleep(60)"), ("after Ctrl-C", b"raise KeyboardInterrupt")):
        with _pico(uf2, _after_resting(b" " * 20 + b"if app.now > 2000: " + deed + b"\n")) as pico:
            began, outcome = pico.now + 1200, "never bit in 12 s"
            try:
                pico.advance(13_200)
            except Failed as error:
                if "the watchdog bit" not in str(error):
                    raise
                outcome = f"bit after {(pico.now - began) / 1000:.0f} s"
            print(f"The watchdog, {name}: {outcome}", flush=True)


def sleep(uf2: Path) -> None:
    """On USB, as here, the firmware only pretends to sleep deeply."""
    with _pico(uf2) as pico:
        choose(pico, "Switch off", "Goodbye")
        pico.advance(12_000)
        if "deep sleep" not in pico.console[0]:
            raise Failed(f"it did not sleep:\n{pico.console[0]}")
        pico.push([0], 200)
        pico.wait_for("New table", [0])
        print("Switched off, and the button switched it on again", flush=True)


if __name__ == "__main__":
    checks = {check.__name__: check for check in (watchdog, sleep, heap)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uf2", type=Path, required=True)
    parser.add_argument("--checks", nargs="+", choices=checks, default=list(checks))
    args = parser.parse_args()
    for chosen in args.checks:
        checks[chosen](args.uf2)
