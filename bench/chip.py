"""Plays scripted tables on CircuitPython's own firmware, and the same ones in the simulator."""

import argparse
import multiprocessing
import shutil
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from firmware import scenes
from firmware.tables import BOARD, Emulated, Failed, Picos, Simulated

from buzzdeck.errors import UsageError
from buzzdeck.maker.uf2 import read_uf2

SCENES: dict[str, tuple[Callable[[Picos], scenes.Samples], int]] = {
    "party": (scenes.party, 8),
    "alone": (scenes.alone, 1),
    "lizards": (scenes.lizards, 1),
}


def play(
    name: str, slow: float, uf2: Path | None, screens: Path | None, runs: int = 1
) -> scenes.Samples:
    """In the simulator, if there is no `uf2`."""
    samples: scenes.Samples = defaultdict(list)
    for run in range(runs):
        for row, values in _play_once(name, slow, uf2, screens, run).items():
            samples[row] += values
    return samples


def _play_once(
    name: str, slow: float, uf2: Path | None, screens: Path | None, run: int
) -> scenes.Samples:
    scene, count = SCENES[name]
    folder = screens and screens / f"{'firmware' if uf2 else 'simulator'}-{slow:g}x"
    picos = (
        Emulated(count, slow, uf2, folder, seed=run) if uf2 else Simulated(count, slow, folder, run)
    )
    try:
        return scene(picos)
    except Failed as error:
        raise Failed(f"{name}, {slow:g} times slower: {error}; see {folder}") from None
    finally:
        picos.close()


def _obstacle(uf2: str) -> str | None:
    if not uf2:
        return "give UF2=FILE: CircuitPython for the Raspberry Pi Pico, from circuitpython.org"
    try:
        made_for = read_uf2(Path(uf2)).board
    except UsageError as error:
        return str(error)
    if not made_for or made_for.id != BOARD:
        return f"{uf2} is not for the Raspberry Pi Pico"
    return None if shutil.which("node") else "node is missing; install Node.js"


def _cell(samples: list[float]) -> str:
    middle, worst = (
        f"{value:.{int(value < 10)}f}" for value in (statistics.median(samples), max(samples))
    )
    return middle if middle == worst else f"{middle} ({worst})"


def main() -> int:
    parser = argparse.ArgumentParser(prog="make firmware", description=__doc__)
    parser.add_argument("--uf2", default="")
    parser.add_argument("--slow", type=float, nargs="+", default=[1, 3], help="times slower")
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    parser.add_argument("--runs", type=int, default=1, help="of each scene, with other deals")
    parser.add_argument("--screens", type=Path, default=Path("build/firmware"))
    args = parser.parse_args()
    if obstacle := _obstacle(args.uf2):
        print(f"make firmware: {obstacle}", file=sys.stderr)
        return 2
    columns = [(slow, uf2) for slow in args.slow for uf2 in (Path(args.uf2), None)]
    jobs = [(name, *column, args.screens, args.runs) for name in args.scenes for column in columns]
    try:
        with multiprocessing.Pool() as pool:
            results = pool.starmap(play, jobs, 1)
    except Failed as error:
        print(f"make firmware: {error}", file=sys.stderr)
        return 1
    heads = [f"{'Firmware' if uf2 else 'Simulator'}, {slow:g}x" for slow, uf2 in columns]
    print("| Median (worst) |", " | ".join(heads), "|")
    print("|" + " --- |" * (len(columns) + 1))
    for first in range(0, len(jobs), len(columns)):
        for row in results[first]:
            cells = [_cell(each[row]) for each in results[first : first + len(columns)]]
            print(f"| {row} |", " | ".join(cells), "|")
    print(f"The screens are in {args.screens}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
