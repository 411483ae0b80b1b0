"""What only the firmware can show: its heap through an evening, its watchdog, sleep and crash."""

import contextlib
import re
from collections.abc import Callable
from pathlib import Path

import budgets
from firmware.checks import PRINT_HEAP, after_resting, run_checks
from firmware.scenes import choose
from firmware.tables import BOARD, Emulated, Failed

from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.welding import landmarks_for
from engine.catalog import mode_rows


def _pico(uf2: Path, edit: Callable[[bytes], bytes] = bytes) -> contextlib.closing[Emulated]:
    """With its code.py edited, at its title screen."""
    pico = Emulated(1, 1, uf2, Path("build/firmware/checks"), edit)
    pico.wait_for("hold: choose", [0])
    pico.advance(800)
    return contextlib.closing(pico)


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
    most = 0
    with _pico(uf2, after_resting(PRINT_HEAP)) as pico:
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
            most = max(most, int(used))
            _leave_the_match(pico)
    if most > budgets.PICO_HEAP:
        raise Failed(f"{most} bytes were in use, and the budget is {budgets.PICO_HEAP}")


def crash(uf2: Path) -> None:
    """The app is given a clock that is no number. The notice is saved, and the traceback read."""
    with _pico(uf2, after_resting(b" " * 20 + b"if app.now > 2000: app.step(None)\n")) as pico:
        for _ in range(150):
            with contextlib.suppress(Failed):  # as any error on the console is
                pico.advance(20)
        pico.save("crash")
        lines = map(landmarks_for(board_for(BOARD)).translate, pico.console[0].splitlines())
        frames = [line.strip() for line in lines if "lib/handheld/app.py" in line]
        if not any("App._clock" in frame for frame in frames):
            raise Failed(f"the traceback was not understood:\n{pico.console[0]}")
        print("A crash, as doctor reads it:", *frames, sep="\n  ", flush=True)


def watchdog(uf2: Path) -> None:
    for name, deed in (("frozen", b"time.sleep(60)"), ("after Ctrl-C", b"raise KeyboardInterrupt")):
        with _pico(uf2, after_resting(b" " * 20 + b"if app.now > 2000: " + deed + b"\n")) as pico:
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
    run_checks(__doc__, watchdog, sleep, crash, heap)
