"""What each layer, each mode and a whole evening need on the 32-bit VM."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

import budgets
import layers

from buzzdeck.maker import bundle, profiles
from buzzdeck.maker.plan import drive_contents
from buzzdeck.players.fingers import choose
from buzzdeck.vm import machine
from buzzdeck.vm.names import all_names
from buzzdeck.vm.tape import tape_on, taped_table
from engine.catalog import mode_rows
from engine.newgame import new_game

ROOMY = 256 * 1024
_HEAPS_KIB = 124, 155  # to search between


def figures(output: str, name: str = "live") -> list[int]:
    return [int(number) for number in re.findall(rf"^{name} (\d+)", output, re.MULTILINE)]


def rules_script(mode: str, seed: int = 1) -> str:
    return f"import rules_only;rules_only.main('{mode}',8,{seed})"


def app_script(marks: int = 0) -> str:
    return f"import playback;playback.main({marks})"


def tape_match(drive: Path, mode: str, handhelds: int = 2, taped: int = 0) -> str:
    """From boot, through the menus, to the result. The host also plays the bots' seats."""
    organiser, tape = taped_table(handhelds, taped=taped)
    organiser.start(mode, players=8, bots="sharp")
    for unit in organiser.rig.units:
        organiser.autoplay(unit)
    organiser.rig.clock.advance(20_000)
    tape.measure()
    organiser.play_out()
    return tape.save(drive)


def tape_evening(drive: Path, matches: int) -> str:
    """Every mode in turn, with the live heap measured in the lobby after each match."""
    (organiser, tape), modes = taped_table(1), mode_rows()
    for number in range(matches):
        organiser.start(modes[number % len(modes)][0], players=8 if number < len(modes) else 3)
        organiser.play_out()
        choose(tape.unit, "Back to the lobby")
        tape.measure()
    return tape.save(drive)


def bundle_size() -> tuple[int, int]:
    """A Pico W's files, and their bytes."""
    files = drive_contents(bundle.make_bundle(profiles.board_for("raspberry_pi_pico_w")))
    return len(files), sum(map(len, files.values()))


def on_64_bits(program: str, drive: Path, script: str) -> int:
    command = [program, "-X", "heapsize=512K", "-c", machine.command(str(drive), script)]
    result = subprocess.run(command, input=tape_on(drive), capture_output=True, check=True)
    return figures(result.stdout.decode())[0]


def print_layers(drive: Path) -> None:
    print("| Layer | At its heaviest | KiB | Share |\n" + "| --- " * 4 + "|")
    for layer, (size, where) in layers.heaviest(drive).items():
        print(f"| {layer} | `{where}` | {size / 1024:.1f} | {budgets.LAYERS[layer] / 1024:.1f} |")
    count, size = all_names(drive)
    print(f"Names, with every module loaded: {count} of {budgets.NAMES}, in {size / 1024:.1f} KiB")
    files, size = bundle_size()
    print(f"A Pico W's bundle: {files} files, {size / 1024:.1f} KiB\n", flush=True)


def print_modes(drive: Path, engine: Path, micropython: str | None) -> None:
    extra = " Engine, 64-bit | App, 64-bit |" * bool(micropython)
    print("| Mode | State, bytes | Engine, live | App, live | Smallest heap |" + extra)
    print("|" + " --- |" * (5 + extra.count("|")))
    for mode, *_ in mode_rows():
        ending = tape_match(drive, mode)
        scripts = (engine, rules_script(mode)), (drive, app_script())
        live = [figures(machine.run(*script, ROOMY).output)[0] for script in scripts]
        cells = [f"`{mode}`", len(new_game(mode, 8, 0).state)]
        cells += [f"{size / 1024:.1f}" for size in live]
        cells.append(machine.smallest_heap_kib(drive, app_script(), ending, *_HEAPS_KIB))
        if micropython:
            cells += [f"{on_64_bits(micropython, *script) / 1024:.1f}" for script in scripts]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    harness = figures(machine.run(drive, app_script(), ROOMY).output, "harness")[0]
    print(f"Sizes are in KiB. Of the app's, the stand-ins take {harness / 1024:.1f}.\n", flush=True)


def print_evening(drive: Path) -> None:
    ending = tape_evening(drive, budgets.EVENING_MATCHES)
    lobby = figures(machine.run(drive, app_script(), ROOMY).output)
    print("Live bytes in the lobby after matches 12, 24 ... 96:", *lobby[11::12], flush=True)
    smallest = machine.smallest_heap_kib(drive, app_script(), ending, *_HEAPS_KIB)
    print(f"Smallest heap for all {budgets.EVENING_MATCHES}: {smallest} KiB")


def main() -> None:
    parts = ("layers", "modes", "evening")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--micropython", help="a 64-bit MicroPython, to cross-check against")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        drive = machine.make_drive(Path(folder, "app"))
        if "layers" in args.parts:
            print_layers(drive)
        if "modes" in args.parts:
            print_modes(drive, machine.make_engine_drive(Path(folder, "engine")), args.micropython)
        if "evening" in args.parts:
            print_evening(drive)


if __name__ == "__main__":
    main()
