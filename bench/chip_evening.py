"""Whether a Pico W has room: the firmware plays with as much held back as that board lacks."""

import contextlib
import re
from pathlib import Path

import budgets
from firmware.checks import PRINT_HEAP, after_resting, run_checks
from firmware.scenes import choose
from firmware.tables import Emulated, Failed, Picos

from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import SHIPPED, read_pack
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


def _set_up(picos: Picos, title: str, first: bool) -> None:
    choose(picos, "Choose a game", "Which game?")
    choose(picos, title, "Players")
    if first:
        choose(picos, "Players", "bots)")
        choose(picos, "8 (", "Start")
        choose(picos, "Bots", "sharp")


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


def _host_a_match(picos: Emulated, name: str, title: str, first_words: str = "hold: menu") -> None:
    choose(picos, "Start", first_words)
    _play_to_the_ceremony(picos, 0)
    picos.save(name)
    picos.wait_for("Play again", [0])
    choose(picos, "Back to the lobby", "Party night")
    print(f"{title}: {_least_free(picos, 0)}", flush=True)


def games(uf2: Path) -> None:
    """One Pico hosts every game in turn against seven bots, each to its ceremony."""
    with _picos(1, uf2) as picos:
        choose(picos, "New table", "Party night")
        for number, (name, title, _, _) in enumerate(mode_rows()):
            _set_up(picos, title, not number)
            _host_a_match(picos, name, title)


def packs(uf2: Path) -> None:
    """The same for the game that `new` writes, and those that come as packs, all on one drive."""
    folders = [SHIPPED.with_name("template"), *(f.parent for f in sorted(SHIPPED.glob("*/*.toml")))]
    every = [read_pack(folder) for folder in folders]
    with using(every), _picos(1, uf2) as picos:
        choose(picos, "New table", "Party night")
        for number, pack in enumerate(every):
            _set_up(picos, pack.title, not number)
            is_quiz = pack.name == "quizmaster"
            if is_quiz:  # which otherwise goes on until it is ended
                choose(picos, "Question limit", "15")
                choose(picos, "3", "Start")
            _host_a_match(picos, pack.name, pack.title, "Who is" if is_quiz else "hold: menu")


def takeover(uf2: Path) -> None:
    """Two play Circle Smash with six bots. The host leaves, and the other hosts it to its end."""
    with _picos(2, uf2) as picos:
        choose(picos, "New table", "Party night")
        picos.wait_for("Join table", [1])
        picos.push([1], _HOLD_MS)
        picos.wait_for("Handicap", [1])
        _set_up(picos, "Circle Smash", True)
        choose(picos, "Start", "Next:")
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
    run_checks(__doc__, takeover, packs, games)
