"""Whether a Pico W has room: the firmware plays with as much held back as that board lacks."""

import contextlib
import re
from pathlib import Path

import budgets
from firmware.checks import PRINT_HEAP, after_resting, run_checks
from firmware.scenes import choose
from firmware.tables import Emulated, Failed, Picos

import buzzdeck  # noqa: F401  (makes the engine importable)
from engine.catalog import mode_rows

_HOLD_MS = 560
_BUZZ_MS = 1600  # long enough for any game's cursor to start
_STILL_MS = 10_000
_LONGEST_GAME_MS = 45 * 60_000


def _picos(count: int, uf2: Path) -> contextlib.closing[Emulated]:
    def edit(code: bytes) -> bytes:
        return b"held = bytearray(%d)\n" % budgets.PICO_W_LACKS + after_resting(PRINT_HEAP)(code)

    picos = Emulated(count, 1, uf2, Path("build/firmware/evening"), edit)
    picos.wait_for("hold: choose", picos.everyone)
    picos.advance(800)
    return contextlib.closing(picos)


def _least_free(picos: Emulated, pico: int) -> str:
    """Since it was last asked."""
    free = min(map(int, re.findall(r"heap \d+ (\d+)\s", picos.console[pico])))
    picos.console[pico] = ""
    return f"at least {free // 1000} kB free"


def _start(picos: Picos, title: str, then: str, first: bool) -> None:
    choose(picos, "Choose a game", "Which game?")
    choose(picos, title, "Players")
    if first:
        choose(picos, "Players", "bots)")
        choose(picos, "8 (", "Start")
        choose(picos, "Bots", "sharp")
    choose(picos, "Start", then)


def _play_to_the_ceremony(picos: Picos, pico: int) -> None:
    """It takes the first choice at each turn, and buzzes blind when the bots are all out."""
    glass, end = picos.glasses[pico], picos.now + _LONGEST_GAME_MS
    while not (glass.says("won!") or glass.says("Out of rounds")):
        if picos.now > end:
            picos.save("failed")
            raise Failed("the ceremony never came")
        still = picos.now - glass.times[-1]
        if still > 100 and glass.says("tap: next") and not glass.says("hold: menu"):
            picos.push([pico], _HOLD_MS)
        elif still > _STILL_MS:
            picos.push([pico], _BUZZ_MS)
        picos.advance(200)
    picos.advance(2500)


def games(uf2: Path) -> None:
    """One Pico hosts every game in turn against seven bots, each to its ceremony."""
    with _picos(1, uf2) as picos:
        choose(picos, "New table", "Party night")
        for number, (name, title, _, _) in enumerate(mode_rows()):
            _start(picos, title, "hold: menu", not number)
            _play_to_the_ceremony(picos, 0)
            picos.save(name)
            picos.wait_for("Play again", [0])
            choose(picos, "Back to the lobby", "Party night")
            print(f"{title}: {_least_free(picos, 0)}", flush=True)


def takeover(uf2: Path) -> None:
    """Two play Circle Smash with six bots. The host leaves, and the other hosts it to its end."""
    with _picos(2, uf2) as picos:
        choose(picos, "New table", "Party night")
        picos.wait_for("Join table", [1])
        picos.push([1], _HOLD_MS)
        picos.wait_for("Handicap", [1])
        _start(picos, "Circle Smash", "Next:", True)
        picos.wait_for("hold: ready", [1])
        picos.advance(200)
        picos.push([1], _HOLD_MS)
        picos.wait_for("get ready!", [0])
        picos.push([0], 1100)
        picos.wait_for("Back to the game", [0])
        choose(picos, "Leave the match", "Really")
        choose(picos, "Leave;", "New table")
        _play_to_the_ceremony(picos, 1)
        picos.save("takeover")
        print(f"A takeover in Circle Smash: {_least_free(picos, 1)}", flush=True)


if __name__ == "__main__":
    run_checks(__doc__, takeover, games)
