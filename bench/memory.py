"""What each mode needs on the 32-bit VM, with eight players."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

from vm import machine
from vm.tape import taped_table

from buzzdeck.maker import bundle, profiles
from buzzdeck.players.fingers import choose
from engine.catalog import mode_rows
from engine.newgame import new_game

ROOMY = 256 * 1024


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


def bundle_bytes() -> int:
    made = bundle.make_bundle(profiles.board_for("raspberry_pi_pico"))
    return sum(map(len, made.files.values())) + len(made.settings)


def on_64_bits(program: str, drive: Path, script: str) -> int:
    command = [program, "-X", "heapsize=512K", "-c", machine.command(str(drive), script)]
    return figures(subprocess.run(command, capture_output=True, text=True, check=True).stdout)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--micropython", help="a 64-bit MicroPython, to cross-check against")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        drive = machine.make_drive(Path(folder))
        extra = " Engine, 64-bit | App, 64-bit |" * bool(args.micropython)
        print("| Mode | State, bytes | Engine, live | App, live | Smallest heap |" + extra)
        print("|" + " --- |" * (5 + extra.count("|")))
        for mode, *_ in mode_rows():
            ending = tape_match(drive, mode)
            scripts = rules_script(mode), app_script()
            live = [figures(machine.run(drive, script, ROOMY).output)[0] for script in scripts]
            cells = [f"`{mode}`", len(new_game(mode, 8, 0).state)]
            cells += [f"{size / 1024:.1f}" for size in live]
            cells.append(machine.smallest_heap_kib(drive, app_script(), ending, 96, 176))
            for script in scripts if args.micropython else ():
                cells.append(f"{on_64_bits(args.micropython, drive, script) / 1024:.1f}")
            print("|", " | ".join(map(str, cells)), "|", flush=True)
        parts = machine.run(
            drive, app_script() + ";import micropython;micropython.qstr_info()", ROOMY
        )
        print("Sizes are in KiB. In the last row:")
        print(
            "  the stand-ins take",
            figures(parts.output, "harness")[0],
            "bytes;",
            parts.output.splitlines()[-1],
        )
        ending = tape_evening(drive, 100)
        lobby = figures(machine.run(drive, app_script(), ROOMY).output)
        print("Live bytes in the lobby after matches 12, 24 ... 96:", *lobby[11::12])
        print(
            "Smallest heap for all 100:",
            machine.smallest_heap_kib(drive, app_script(), ending, 96, 192),
            "KiB",
        )
    print(f"Bundle: {bundle_bytes() / 1024:.1f} KiB")


if __name__ == "__main__":
    main()
